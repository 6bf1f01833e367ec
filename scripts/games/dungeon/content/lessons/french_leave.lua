local dungeon = require("dungeon")
local fights = require("world.fights")
local lamp = require("world.lamp")
local senses = require("world.senses")

local TURNS_VANISHED = 4

dungeon.register.lesson("french_leave", {
    name = "French Leave",
    description = "When {hero} finishes a monster off with the lamp low or shuttered, the "
        .. "rest lose track of {them}, and {they} vanishes for 4 turns.",
    sprite = "lesson_french_leave",
    tags = { "dark" },
    depths = { 2, 10 },
    on = {
        died = function(player, event)
            if fights.isHerKill(event, player) and not lamp.isBright(player) then
                senses.shakeOff(player)
                player:addStatus("vanished", TURNS_VANISHED + 1)
            end
        end,
    },
})

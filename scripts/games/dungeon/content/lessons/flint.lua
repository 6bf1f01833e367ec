local dungeon = require("dungeon")
local fights = require("world.fights")
local hazards = require("dungeon.hazards")

local TURNS_BURNING = 3

dungeon.register.lesson("flint", {
    name = "Flint",
    description = "A monster that {hero} shoves into anything strikes sparks, and catches "
        .. "fire. So does the oil or grass under it.",
    sprite = "lesson_flint",
    tags = { "element", "shove" },
    depths = { 2, 10 },
    on = {
        ["shove:crash"] = function(player, event)
            local foe = event.mover
            if event.source ~= player or not fights.isFoe(foe) then
                return
            elseif hazards.isFuel(foe:tile()) then
                hazards.ignite(foe:tile())
            end
            foe:addStatus("burning", TURNS_BURNING)
        end,
    },
})

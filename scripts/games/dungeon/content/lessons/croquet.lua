local aiming = require("world.aiming")
local dungeon = require("dungeon")
local fights = require("world.fights")
local pack = require("items.kit.pack")

local FIRST_DARTS, LATER_DARTS = 3, 2

dungeon.register.lesson("croquet", {
    name = "Croquet",
    description = "Whatever {hero} throws shoves the monster that it hurts. {They} is given 3 "
        .. "darts now, and 2 on each new depth.",
    sprite = "lesson_croquet",
    tags = { "shove" },
    depths = { 2, 10 },
    start = function(player)
        pack.give(player, "dart", FIRST_DARTS)
    end,
    on = {
        arrived = function(player)
            pack.give(player, "dart", LATER_DARTS)
        end,
        hurt = function(player, event)
            local foe = fights.survivorOf(event, player, "thrown")
            if foe then
                foe:knock(aiming.bearing(player:tile(), foe:tile()), player)
            end
        end,
    },
})

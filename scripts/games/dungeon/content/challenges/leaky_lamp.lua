local dungeon = require("dungeon")
local fights = require("world.fights")
local lamp = require("world.lamp")

local SPILL = 5

dungeon.register.challenge("leaky_lamp", {
    name = "Leaky Lamp",
    description = "Whenever a monster hurts {hero}, the lamp spills 5 oil at {their} feet, "
        .. "where it waits for a flame.",
    sprite = "challenge_leaky_lamp",
    rank = 1,
    on = {
        hurt = function(player, event)
            if event.entity == player and player.oil > 0 and fights.isFoe(event.source) then
                lamp.burn(player, SPILL)
                event.tile:pour("oil", SPILL)
            end
        end,
    },
})

local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local tactics = require("dungeon.tactics")

local TURNS_BURNING = 6

dungeon.register.item("fire_flask", {
    name = "fire flask",
    description = "Sets a cell and its neighbours alight. Mind the grass, the oil and the kegs.",
    glyph = "(",
    depths = { 2, 10 },
    price = 30,
    frequency = 7,
    area = function(_, tile)
        return hazards.fireArea(tile:spread(1))
    end,
    throw = function(_, tile)
        for _, near in ipairs(tile:spread(1)) do
            hazards.ignite(near)
            local victim = tactics.creatureOn(near)
            if victim then
                victim:addStatus("burning", TURNS_BURNING)
            end
        end
    end,
})

local dungeon = require("dungeon")
local fire = require("terrain.fire")
local tactics = require("tactics")

local TURNS_BURNING = 6

dungeon.register.item("fire_flask", {
    name = "fire flask",
    description = "Sets a cell and its neighbours alight. Mind the grass.",
    glyph = "(",
    depths = { 2, 10 },
    price = 30,
    frequency = 7,
    throw = function(_, tile)
        for _, near in ipairs(tile:spread(1)) do
            fire.ignite(near)
            local victim = tactics.creatureOn(near)
            if victim then
                victim:addStatus("burning", TURNS_BURNING)
            end
        end
    end,
})

local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local TURNS_HELD = 8

dungeon.register.item("net", {
    name = "net",
    description = "Holds a monster where it is for 8 turns, and makes it easier to hit. It can "
        .. "still be shoved.",
    glyph = "(",
    depths = { 1, 10 },
    price = 20,
    frequency = 6,
    area = function(_, tile)
        return { tile }
    end,
    throw = function(_, tile)
        local victim = tactics.creatureOn(tile)
        if victim then
            victim:addStatus("held", TURNS_HELD)
        else
            tactics.drop(tile, "net")
        end
    end,
})

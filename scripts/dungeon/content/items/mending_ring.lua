local dungeon = require("dungeon")

local TURNS_PER_POINT = 5

dungeon.register.item("mending_ring", {
    name = "mending ring",
    description = "Heals a point every five turns, even in a fight, and saps the arm.",
    glyph = "o",
    depths = { 3, 10 },
    slot = "finger",
    bonus = { strength = -1 },
    price = 110,
    frequency = 4,
})

dungeon.register.listener("ring_mends", {
    event = "turnEnded",
    handle = function(_, run)
        if run.turn % TURNS_PER_POINT == 0 and run.player:wears("mending_ring") then
            run.player:heal(1)
        end
    end,
})

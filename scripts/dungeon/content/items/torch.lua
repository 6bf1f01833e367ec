local dungeon = require("dungeon")
local tactics = require("tactics")

local CHANCE, TURNS_BURNING = 0.4, 3

dungeon.register.item("torch", {
    name = "torch",
    description = "Sees further, and sets some of what it hits alight. Moths approve.",
    glyph = ")",
    depths = { 1, 6 },
    slot = "hand",
    bonus = { strength = 1, light = 2 },
    price = 35,
    frequency = 7,
})

dungeon.register.listener("torch_ignites", {
    event = "attacked",
    handle = function(event, run)
        local victim = tactics.victimOf(event, run.player)
        if victim and run.player:wears("torch") then
            if run.random:chance(CHANCE) then
                victim:addStatus("burning", TURNS_BURNING)
            end
        end
    end,
})

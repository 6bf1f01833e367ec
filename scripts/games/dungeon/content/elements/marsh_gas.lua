local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

local LOUDNESS = 12

dungeon.register.element("marsh_gas", {
    name = "marsh gas",
    description = "Only smells, until it meets a flame. Then all of it goes off at once.",
    glyph = ":",
    tags = { "fuel", "explosive" },
    spread = 60,
    settles = 10,
    cloud = true,
})

dungeon.register.reaction("marsh_gas_goes_off", {
    agent = "fire",
    target = "marsh_gas",
    beside = true,
    chains = true,
    makes = { fire = 2 },
    happen = function(tile)
        local run = tile.level.run
        if run.gasWentOffOn ~= run.turn then
            run.gasWentOffOn = run.turn
            run:sound("boom")
            tile:noise(LOUDNESS)
        end
        run:showBurst("blast", { tile })
        tactics.strike(nil, { tile }, 5 + 3 * run.level.depth // 2, "the marsh gas", "blast")
    end,
})

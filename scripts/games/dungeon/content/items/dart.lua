local dungeon = require("dungeon")
local hazards = require("dungeon.hazards")
local tactics = require("dungeon.tactics")

local RECOVERY_CHANCE, LOUDNESS = 0.5, 6

dungeon.register.item("dart", {
    name = "dart",
    description = "Never misses, and can often be picked up again. It lights a keg, bursts a "
        .. "barrel, and lures the curious to where it lands.",
    glyph = "(",
    depths = { 1, 10 },
    price = 8,
    frequency = 16,
    tags = { "bundled" },
    area = function(_, tile)
        return { tile }
    end,
    throw = function(player, tile)
        local run, powder = player.run, tile:find("powder_keg")
        tactics.strike(player, { tile }, 4 + run.level.depth, "the dart", "thrown")
        hazards.jolt(tile)
        tile:noise(LOUDNESS)
        if not powder and run.random:chance(RECOVERY_CHANCE) then
            tactics.drop(tile, "dart")
        end
    end,
})

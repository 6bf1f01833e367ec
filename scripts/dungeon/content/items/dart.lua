local dungeon = require("dungeon")
local keg = require("things.powder_keg")
local tactics = require("tactics")

local RECOVERY_CHANCE = 0.5

dungeon.register.item("dart", {
    name = "dart",
    description = "Never misses, and can often be picked up again. It will light a keg.",
    glyph = "(",
    depths = { 1, 10 },
    price = 8,
    frequency = 16,
    tags = { "bundled" },
    throw = function(player, tile)
        local run, powder = player.run, tile:find("powder_keg")
        tactics.strike(player, { tile }, 4 + run.level.depth, "the dart")
        if powder then
            keg.light(powder)
        elseif run.random:chance(RECOVERY_CHANCE) then
            tactics.drop(tile, "dart")
        end
    end,
})

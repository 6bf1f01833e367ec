local dungeon = require("dungeon")

local FLOOR_PER_THING = 22
local TERRAIN_SHARE = 0.25

dungeon.register.furnisher("scenery", {
    order = 40,
    furnish = function(level, random)
        local floor = level:floor()
        for _ = 1, #floor // FLOOR_PER_THING do
            local tile = random:pick(floor)
            local thing = dungeon.choose(
                random:chance(TERRAIN_SHARE) and "terrain" or "thing",
                level.depth,
                random
            )
            local fits = tile:isEmpty() and tile ~= level.start and not tile:room().isVault
            if thing and fits and (not thing.obstacle or dungeon.placement.canBlock(tile)) then
                level:spawn(thing.id, tile)
            end
        end
    end,
})

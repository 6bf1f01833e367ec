local dungeon = require("dungeon")

local FLOOR_PER_THING = 22

dungeon.register.furnisher("scenery", {
    order = 40,
    furnish = function(level, random)
        local floor = level:floor()
        for _ = 1, #floor // FLOOR_PER_THING do
            local tile, thing = random:pick(floor), dungeon.choose("thing", level.depth, random)
            local fits = tile:isEmpty() and tile ~= level.start
            if thing and fits and (not thing.obstacle or dungeon.placement.canBlock(tile)) then
                level:spawn(thing.id, tile)
            end
        end
    end,
})

local dungeon = require("dungeon")

-- Everyone meets a marked attack before leaving depth 1.
local NEAR_THE_EXIT = 4

dungeon.register.furnisher("first_imp", {
    order = 71,
    furnish = function(level, random)
        local tiles = level.depth == 1 and level.exit and level.exit:spread(NEAR_THE_EXIT) or {}
        local tile = dungeon.placement.pick(tiles, random, function(tile)
            local isFar = tile:rangeTo(level.start) > dungeon.numbers.noticeRange
            return isFar
                and tile:isEmpty()
                and not tile:isHazard()
                and tile:room() ~= level.rooms[1]
        end)
        if tile then
            level:spawn("imp", tile)
        end
    end,
})

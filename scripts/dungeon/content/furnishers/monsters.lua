local dungeon = require("dungeon")

local FLOOR_PER_MONSTER = 55

dungeon.register.furnisher("monsters", {
    order = 70,
    furnish = function(level, random)
        local floor = level:floor()
        local lairs = dungeon.lists.filter(floor, function(tile)
            local isFar = tile:rangeTo(level.start) > dungeon.numbers.noticeRange
            return isFar and tile:room() ~= level.rooms[1] and tile:isEmpty()
        end)
        random:shuffle(lairs)
        for index = 1, math.min(#lairs, #floor // FLOOR_PER_MONSTER + level.depth // 3) do
            local monster = dungeon.choose("monster", level.depth, random)
            if monster then
                level:spawn(monster.id, lairs[index])
            end
        end
    end,
})

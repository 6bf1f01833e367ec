local dungeon = require("dungeon")
local tactics = require("tactics")

local numbers = dungeon.numbers

local FLOOR_PER_MONSTER = 42
local FOR_EVER = 1000000

---A pack stands together, and sleeps together.
---@param kind table
---@param lair Tile
---@param random Random
---@return integer count
local function spawnPack(kind, lair, random)
    local level, count = lair.level, random:between(kind.pack[1], kind.pack[2])
    local isAsleep = random:between(1, 100) <= numbers.sleepChance
    local tiles = dungeon.lists.extend({ lair }, tactics.spaceBeside(lair))
    for index = 1, math.min(count, #tiles) do
        local monster = level:spawn(kind.id, tiles[index])
        if isAsleep then
            monster:addStatus("asleep", FOR_EVER)
        end
    end
    return count
end

dungeon.register.furnisher("monsters", {
    order = 70,
    furnish = function(level, random)
        local floor = level:floor()
        local lairs = dungeon.lists.filter(floor, function(tile)
            local isFar = tile:rangeTo(level.start) > numbers.noticeRange + 1
            return isFar and tile:room() ~= level.rooms[1] and not tile:room().isVault
        end)
        local wanted = #floor // FLOOR_PER_MONSTER
            + level.depth // 3
            - (level.depth == 1 and 2 or 0)
        for _, lair in ipairs(random:shuffle(lairs)) do
            local kind = wanted > 0
                and lair:isEmpty()
                and dungeon.choose("monster", level.depth, random)
            wanted = wanted - (kind and spawnPack(kind, lair, random) or 0)
        end
    end,
})

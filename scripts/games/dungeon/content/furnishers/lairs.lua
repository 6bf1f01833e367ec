local dungeon = require("dungeon")
local setPieces = require("furnishers.setPieces")
local tactics = require("dungeon.tactics")

-- Where monsters are found, and putting them there.
local lists = dungeon.lists

local lairs = {}

local FOR_EVER, NEAREST_HIDDEN = 1000000, 7

---@param level Dungeon
---@return Tile[] tiles out of sight of the start, and outside the rooms that are staged
function lairs.possible(level)
    return lists.filter(level:floor(), function(tile)
        local room = assert(tile:room())
        local range = tile:rangeTo(level.start)
        local isFar = range > dungeon.numbers.noticeRange + 1
            or range > NEAREST_HIDDEN and not level.start:sees(tile)
        return isFar and room ~= level.rooms[1] and not (room.isVault or room.isLesson)
    end)
end

---@param level Dungeon
---@return Monster[] monsters those that are against her, outside the rooms that are staged
function lairs.dwellers(level)
    return lists.filter(level:entities("monster"), function(monster)
        local room = assert(monster:tile():room())
        return not (monster:isFriendly() or room.isVault or room.isLesson)
    end)
end

---@param level Dungeon
---@return Tile[] tiles those of the dwellers that are in a room, and not on a path
function lairs.occupied(level)
    local tiles = lists.map(lairs.dwellers(level), function(monster)
        return monster:tile()
    end)
    return lists.filter(tiles, function(tile)
        return tile:room().name ~= "path"
    end)
end

---@param monster Entity
function lairs.putToSleep(monster)
    monster:addStatus("asleep", FOR_EVER)
end

---@param level Dungeon
function lairs.lullAll(level)
    for _, monster in ipairs(lairs.dwellers(level)) do
        if not (monster:is("boss") or monster:is("posing")) then
            lairs.putToSleep(monster)
        end
    end
end

---A pack stands together, and sleeps together.
---@param kind string
---@param lair Tile
---@param count integer
---@param isAsleep boolean
---@return Entity[] monsters as many as there is room for
function lairs.spawnPack(kind, lair, count, isAsleep)
    local tiles, pack = lists.extend({ lair }, tactics.spaceBeside(lair)), {}
    for index = 1, math.min(count, #tiles) do
        pack[index] = lair.level:spawn(kind, tiles[index])
        if isAsleep then
            lairs.putToSleep(pack[index])
        end
    end
    if pack[1] and pack[1]:is("aquatic") then
        setPieces.byName.pool(lair, lair.level.random)
    end
    return pack
end

return lairs

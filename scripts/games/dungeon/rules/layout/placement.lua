-- Where furniture can go without cutting a level in two.
local lists = require("engine.base.lists")

local placement = {}

-- Clockwise from north, so the odd entries are the four neighbors.
local RING =
    { { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 }, { -1, 0 }, { -1, 1 } }

---@param tile Tile
---@return boolean
local function holdsObstacle(tile)
    return lists.find(tile:contents(), function(resident)
        return resident:definition().obstacle
    end) ~= nil
end

---True when the tile is empty, in no doorway, beside no other obstacle, and its neighbors can
---still reach one another round it.
---@param tile Tile
---@return boolean
function placement.canBlock(tile)
    local level, room = tile.level, tile:room()
    if not tile:isEmpty() or tile == level.start then
        return false
    end
    local inRoom = {}
    for index, offset in ipairs(RING) do
        local other = tile:offset(offset[1], offset[2])
        if holdsObstacle(other) or (index % 2 == 1 and level:passageBetween(tile, other)) then
            return false
        end
        inRoom[index] = other:room() == room
    end

    local neighbors, links = 0, 0
    for index = 1, #RING, 2 do
        if inRoom[index] then
            neighbors = neighbors + 1
            links = links + (inRoom[index + 1] and inRoom[(index + 1) % #RING + 1] and 1 or 0)
        end
    end
    return neighbors > 0 and links >= neighbors - 1
end

---@param tiles Tile[]
---@param random Random
---@param suits fun(tile: Tile): any
---@return Tile? tile one of those that suit
function placement.pick(tiles, random, suits)
    local left = table.move(tiles, 1, #tiles, 1, {})
    for count = #left, 1, -1 do
        local index = random:between(1, count)
        if suits(left[index]) then
            return left[index]
        end
        left[index] = left[count]
    end
end

return placement

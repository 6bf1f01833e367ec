local lists = require("engine.base.lists")
local plain = require("engine.state.plain")

---A set of floor cells of any shape. The core knows each cell's room; this keeps the bounds.
---@class Room
---@field level Dungeon
---@field number integer its place in the level's list, from 1
---@field name string
---@field isVault? boolean
---@field size integer
---@field left integer
---@field bottom integer
---@field right integer
---@field top integer
---@field [string] any
---@overload fun(level: Dungeon, name: string): Room
local Room = class()
plain.register("Room", Room)

-- By room. Not state: it is found again after a cell is claimed, and after loading.
local knownTiles = setmetatable({}, { __mode = "k" })

function Room:init(level, name)
    self.level, self.name, self.size = level, name, 0
    table.insert(level.rooms, self)
    self.number = #level.rooms
end

function Room:__order()
    return "Room", (self.level.number << 16) + self.number
end

---@param x integer
---@param y integer a cell of rock
function Room:claim(x, y)
    self.level.world:setRoom(x, y, self.number)
    self.size, knownTiles[self] = self.size + 1, nil
    self.left, self.right = math.min(self.left or x, x), math.max(self.right or x, x)
    self.bottom, self.top = math.min(self.bottom or y, y), math.max(self.top or y, y)
end

---@param room Room
---@return Tile[]
local function findTiles(room)
    local level, tiles = room.level, {}
    local world = level.world
    for y = room.bottom or 0, room.top or -1 do
        for x = room.left, room.right do
            if world:room(x, y) == room.number then
                tiles[#tiles + 1] = level:tile(x, y)
            end
        end
    end
    return tiles
end

---@return Tile[]
function Room:tiles()
    knownTiles[self] = knownTiles[self] or findTiles(self)
    return lists.extend({}, knownTiles[self])
end

---@return Tile center its own tile nearest the middle of its bounds
function Room:center()
    local middle = self.level:tile((self.left + self.right) // 2, (self.bottom + self.top) // 2)
    return assert(lists.least(self:tiles(), function(tile)
        return tile:rangeTo(middle)
    end))
end

return Room

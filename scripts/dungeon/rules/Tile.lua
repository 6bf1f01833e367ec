local Direction = require("dungeon.rules.Direction")
local lists = require("lib.lists")
local plain = require("lib.plain")
local registry = require("dungeon.rules.registry")

---One cell of a level: floor, rock or off the map. A cell has one Tile, so tiles work as keys.
---@class Tile
---@field level Dungeon
---@field x integer
---@field y integer
local Tile = class()
plain.register("Tile", Tile)

local KEY_SHIFT = 21

-- By level, then by key. Not state: a tile that state holds puts itself back on loading.
local known = setmetatable({}, { __mode = "k" })

---@param x integer
---@param y integer
---@return integer
local function keyOf(x, y)
    return (y << KEY_SHIFT) + x
end

---@param level Dungeon
---@param x integer
---@param y integer
---@return Tile
function Tile.at(level, x, y)
    local tiles = known[level]
    local tile = tiles and tiles[(y << KEY_SHIFT) + x]
    if not tile then
        tile = setmetatable({ level = level, x = x | 0, y = y | 0 }, Tile)
        tile:restored()
    end
    return tile
end

---@package
function Tile:restored()
    known[self.level] = known[self.level] or {}
    known[self.level][keyOf(self.x, self.y)] = self
end

function Tile:__order()
    return "Tile", (self.level.depth << 43) + keyOf(self.x, self.y)
end

function Tile:__tostring()
    return ("(%d, %d)"):format(self.x, self.y)
end

---@return Room? room nil for rock
function Tile:room()
    return self.level.rooms[self.level.world:room(self.x, self.y)]
end

---@return boolean
function Tile:isFloor()
    return self:room() ~= nil
end

---@return boolean
function Tile:isLit()
    return self.level.world:isLit(self.x, self.y)
end

---@return boolean
function Tile:isSeen()
    return self.level.world:hasSeen(self.x, self.y)
end

---@return boolean empty whether it is floor with nothing on it
function Tile:isEmpty()
    return self:isFloor() and #self.level.world:residents(self.x, self.y) == 0
end

---@param dx integer
---@param dy integer
---@return Tile
function Tile:offset(dx, dy)
    return Tile.at(self.level, self.x + dx, self.y + dy)
end

---@param direction DirectionName|integer
---@return Tile
function Tile:neighbor(direction)
    local step = Direction[direction] or error(("unknown direction '%s'"):format(direction), 2)
    return self:offset(step.dx, step.dy)
end

---@return Tile[] neighbors north, east, south and west
function Tile:neighbors()
    return { self:offset(0, 1), self:offset(1, 0), self:offset(0, -1), self:offset(-1, 0) }
end

---@param other Tile
---@return DirectionName? direction nil unless it is a neighbor
function Tile:directionTo(other)
    local dx, dy = other.x - self.x, other.y - self.y
    for index = 1, #Direction do
        local direction = Direction[index]
        if dx == direction.dx and dy == direction.dy then
            return direction.name
        end
    end
end

---@param other Tile
---@return integer range the Manhattan distance
function Tile:rangeTo(other)
    return math.abs(self.x - other.x) + math.abs(self.y - other.y)
end

---A copy, in order of arrival, so it is safe to move or remove things while walking it.
---@return Entity[]
function Tile:contents()
    return self.level:entitiesOf(self.level.world:residents(self.x, self.y))
end

---@param kindOrTag string
---@return Entity? resident the first that is of that kind or has that tag
function Tile:find(kindOrTag)
    return lists.find(self:contents(), function(entity)
        return entity:is(kindOrTag)
    end)
end

---Always an object: the passage placed there, or else "open" within a room, or else "none".
---@param other Tile
---@return Connection
function Tile:connectionTo(other)
    local kind = "none"
    if self:rangeTo(other) == 1 then
        local passage = self.level:passageBetween(self, other)
        if passage then
            return passage
        end
        local room = self:room()
        kind = room and room == other:room() and "open" or "none"
    end
    return registry:get("connection", kind)(self, other)
end

---@return boolean
function Tile:isHazard()
    return lists.find(self:contents(), function(entity)
        return entity:definition().obstacle == "hazard"
    end) ~= nil
end

---A straight line, as far as light could follow it.
---@param direction DirectionName
---@param length integer
---@return Tile[] tiles nearest first, without this one
function Tile:ray(direction, length)
    local tiles, last = {}, self
    while #tiles < length and last:connectionTo(last:neighbor(direction)):isClear() do
        last = last:neighbor(direction)
        table.insert(tiles, last)
    end
    return tiles
end

---What a blast here would fill. It stops at walls and shut doors.
---@param steps integer
---@return Tile[] tiles nearest first, from this one
function Tile:spread(steps)
    local tiles, distances = { self }, { [self] = 0 }
    for _, tile in ipairs(tiles) do
        for _, neighbor in ipairs(distances[tile] < steps and tile:neighbors() or {}) do
            if not distances[neighbor] and tile:connectionTo(neighbor):isClear() then
                distances[neighbor] = distances[tile] + 1
                table.insert(tiles, neighbor)
            end
        end
    end
    return tiles
end

---Puts the entity here, from wherever it was, asking nobody. Dot's light comes with her.
---@param entity Entity
function Tile:moveEntity(entity)
    local run = self.level.run
    if run.level ~= self.level or not self:isFloor() then
        error(("tile %s is not floor of the current level"):format(self), 2)
    end
    local from = entity:tile()
    run.world:move(entity.handle, self.x, self.y)
    if entity == run.player then
        self.level:relight()
    end
    run:emit({ type = "moved", entity = entity, from = from, to = self })
end

return Tile

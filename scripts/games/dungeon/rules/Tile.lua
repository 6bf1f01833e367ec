local Connection = require("games.dungeon.rules.Connection")
local Direction = require("games.dungeon.rules.Direction")
local campaign = require("games.dungeon.rules.campaign")
local elements = require("games.dungeon.rules.elements")
local expect = require("engine.base.expect")
local lists = require("engine.base.lists")
local noise = require("games.dungeon.rules.noise")
local plain = require("engine.state.plain")
local registry = require("games.dungeon.rules.registry")
local travel = require("games.dungeon.rules.travel")

---One cell of a level: floor, rock or off the map. A cell has one Tile, so tiles work as keys.
---@class Tile
---@field level Dungeon
---@field x integer
---@field y integer
local Tile = class()

-- Lua hashes an integer by dividing by one less than a power of two, so a row's stride is none.
local STRIDE <const> = 2097983
local WIDEST = 2048

-- By level, then by key. Not state: a tile that state holds puts itself back on loading.
local known = setmetatable({}, { __mode = "k" })

---@param tile Tile
local function remember(tile)
    local tiles = known[tile.level]
    if not tiles then
        tiles = {}
        known[tile.level] = tiles
    end
    tiles[tile.y * STRIDE + tile.x] = tile
end

plain.register("Tile", Tile, remember)

---@param level Dungeon
---@param x integer
---@param y integer
---@return Tile
function Tile.at(level, x, y)
    local tiles = known[level]
    local tile = tiles and tiles[y * STRIDE + x]
    if not tile then
        tile = setmetatable({ level = level, x = x | 0, y = y | 0 }, Tile)
        remember(tile)
    end
    return tile
end

function Tile:__order()
    return "Tile", (self.level.number << 43) + (self.y << 21) + self.x
end

function Tile:__tostring()
    return ("(%d, %d)"):format(self.x, self.y)
end

---@return Room? room nil for rock
function Tile:room()
    local level = self.level
    return level.rooms[level.world:room(self.x, self.y)]
end

---@return boolean
function Tile:isFloor()
    local level = self.level
    return level.rooms[level.world:room(self.x, self.y)] ~= nil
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
    return Tile.at(self.level, self.x + step.dx, self.y + step.dy)
end

---@return Tile[] neighbors north, east, south and west
function Tile:neighbors()
    local at, level, x, y = Tile.at, self.level, self.x, self.y
    return { at(level, x, y + 1), at(level, x + 1, y), at(level, x, y - 1), at(level, x - 1, y) }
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
    local dx, dy = self.x - other.x, self.y - other.y
    return (dx < 0 and -dx or dx) + (dy < 0 and -dy or dy)
end

---A copy, in order of arrival, so it is safe to move or remove things while walking it.
---@return Entity[]
function Tile:contents()
    local level = self.level
    return level:entitiesOf(level.world:residents(self.x, self.y))
end

---@param range integer
---@return Creature[] creatures oldest first, whatever walls are between
function Tile:creaturesWithin(range)
    range = math.min(expect.whole(range, "a range", 0), WIDEST)
    local handles = self.level.world:near(travel.obstacle.creature, self.x, self.y, range)
    return lists.filter(self.level:entitiesOf(handles), function(creature)
        return creature:tile():rangeTo(self) <= range
    end)
end

---@return Entity[] things its contents, without the creatures
function Tile:things()
    return lists.filter(self:contents(), function(entity)
        return not entity.sheet
    end)
end

---@return Entity[] entities all that is there if it is lit, or else the things that she last saw
function Tile:shown()
    if self:isLit() then
        return self:contents()
    end
    return self:isSeen() and lists.extend({}, self.level.recollection.things[self] or self:things())
        or {}
end

---@param kindOrTag string
---@return Entity? resident the first that is of that kind or has that tag
function Tile:find(kindOrTag)
    local residents = self:contents()
    for index = 1, #residents do
        if residents[index]:is(kindOrTag) then
            return residents[index]
        end
    end
end

---@param tile Tile
---@param other Tile
---@return Connection? passage if one is placed between them
---@return boolean? isOpen if none is, whether they are neighbors in one room
local function between(tile, other)
    local level, dx, dy = tile.level, tile.x - other.x, tile.y - other.y
    if dx * dx + dy * dy ~= 1 then
        return nil, false
    end
    local passage = level:passageBetween(tile, other)
    if passage then
        return passage
    end
    local room = level.world:room(tile.x, tile.y)
    return nil, room ~= 0 and room == level.world:room(other.x, other.y)
end

---@param isOpen boolean?
---@return any kind of connection that lies where no passage is placed
local function unplaced(isOpen)
    local names = campaign.get()
    return registry:get("connection", isOpen and names.opening or names.wall)
end

---Always an object: the passage placed there, or else an opening within a room, or else a wall.
---@param other Tile
---@return Connection
function Tile:connectionTo(other)
    local passage, isOpen = between(self, other)
    return passage or Connection.between(unplaced(isOpen), self, other)
end

---@return Connection[] passages those placed on its edges: north, east, south and west
function Tile:passages()
    return self.level:passagesAround(self)
end

---@param other Tile
---@return boolean whether light crosses to it
function Tile:isClearTo(other)
    local passage, isOpen = between(self, other)
    local kind = not passage and unplaced(isOpen)
    if kind and kind.isClear == Connection.isClear then
        return true
    end
    return (passage or Connection.between(kind, self, other)):isClear()
end

---@param other Tile
---@return boolean whether it is a neighbor with nothing at all between
function Tile:isOpenTo(other)
    return self:connectionTo(other).id == campaign.get().opening
end

---@param element table a definition
local function isHarmful(element)
    return element.hazard
end

---@param entity Entity
local function isTrap(entity)
    return entity:definition().obstacle == "hazard"
end

---@return boolean
function Tile:isHazard()
    return (lists.find(self:elements(), isHarmful) or lists.find(self:contents(), isTrap)) ~= nil
end

---@return table[] definitions of the elements on it
function Tile:elements()
    return elements.inMask(self.level.run, self.level.world:elementsAt(self.x, self.y))
end

---@return table[] definitions of those that she sees there, or last saw
function Tile:shownElements()
    local mask = self:isSeen() and self.level.world:recalledElements(self.x, self.y) or 0
    return mask == 0 and {}
        or lists.filter(elements.inMask(self.level.run, mask), function(element)
            return not element.invisible
        end)
end

---@param name string an element
---@return integer
function Tile:amountOf(name)
    return elements.amountOn(self, registry:demand("element", name).id)
end

---Adds to what is there. On rock it does nothing.
---@param name string an element
---@param amount? integer
function Tile:pour(name, amount)
    local element = registry:demand("element", name).value
    amount = expect.whole(amount or element.amount, "an amount", 0)
    local total = elements.amountOn(self, element.id) + math.min(amount, elements.MOST_AMOUNT)
    elements.set(self, element.id, math.min(total, elements.MOST_AMOUNT))
end

---@param name string an element
function Tile:clear(name)
    local id = registry:demand("element", name).id
    elements.set(self, id, 0)
    elements.consumeStandIns(self, id)
end

---@return boolean glowing whether anything but the hero's lamp lights it
function Tile:isGlowing()
    return self.level.world:isGlowing(self.x, self.y)
end

---@param other Tile
---@return boolean whether there is a line of sight, whatever the light
function Tile:sees(other)
    return self.level.world:sees(self.x, self.y, other.x, other.y)
end

---Each monster that the noise reaches hears it.
---@param loudness integer how many steps it carries
---@param source? Entity
function Tile:noise(loudness, source)
    noise.make(self, expect.whole(loudness, "a loudness", 0), source)
end

---A straight line, as far as light could follow it.
---@param direction DirectionName
---@param length integer
---@return Tile[] tiles nearest first, without this one
function Tile:ray(direction, length)
    local tiles, last = {}, self
    while #tiles < length and last:isClearTo(last:neighbor(direction)) do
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
        if distances[tile] >= steps then
            break
        end
        local neighbors = tile:neighbors()
        for index = 1, #neighbors do
            local neighbor = neighbors[index]
            if not distances[neighbor] and tile:isClearTo(neighbor) then
                distances[neighbor], tiles[#tiles + 1] = distances[tile] + 1, neighbor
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
    if not entity.sheet then
        entity:leaveTile()
        self.level.recollection:keepThings(self)
    end
    entity:placeOn(self)
    if entity == run.player then
        self.level:relight()
    elseif not entity.sheet then
        elements.layUnder(entity)
    end
    run:emit({ type = "moved", entity = entity, from = from, to = self })
end

return Tile

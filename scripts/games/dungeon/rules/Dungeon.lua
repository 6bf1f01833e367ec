local Connection = require("games.dungeon.rules.Connection")
local Fault = require("engine.base.Fault")
local Monster = require("games.dungeon.rules.Monster")
local Reach = require("games.dungeon.rules.Reach")
local Recollection = require("games.dungeon.rules.Recollection")
local Thing = require("games.dungeon.rules.Thing")
local Tile = require("games.dungeon.rules.Tile")
local campaign = require("games.dungeon.rules.campaign")
local crossings = require("games.dungeon.rules.crossings")
local expect = require("engine.base.expect")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local plain = require("engine.state.plain")
local registry = require("games.dungeon.rules.registry")
local travel = require("games.dungeon.rules.travel")

---One level. Its fields are state.
---@class Dungeon
---@field run GameRunner
---@field world World
---@field depth integer
---@field number integer how many levels the run had made, with this one
---@field layout string
---@field placeId string
---@field key string tells it from the other levels that the seed could lead to
---@field above? string the key of the level that a side level returns to
---@field words? Words its `drawing`, the checksum of the floorplan that it was made from
---@field isFurnished? boolean
---@field recollection Recollection
---@field stirring table<integer, Monster> by serial, those that act however far off they are
---@field threats table<integer, Entity> by serial, those that have marked cells
---@field random Random the level's own stream
---@field rooms Room[]
---@field start Tile
---@field exit Tile
---@field private placed table<integer, Connection> by edge
---@field [string] any
---@overload fun(run: GameRunner, depth: integer, layout: string, random: Random): Dungeon
local Dungeon = class()
plain.register("Dungeon", Dungeon)

local FARTHEST_SIGHT = 30

-- A level that has been left has no fields but these, which cost nothing to store. Since it has no
-- floor, nothing is ever put in them.
Dungeon.rooms, Dungeon.placed, Dungeon.recollection = {}, {}, Recollection()

function Dungeon:init(run, depth, layout, random)
    self.run, self.world = run, run.world
    self.depth, self.layout, self.random = depth, layout, random
    run.levelCount = run.levelCount + 1
    self.number, self.placeId, self.key = run.levelCount, campaign.get().place, tostring(depth)
    self.rooms, self.placed, self.stirring, self.threats = {}, {}, {}, {}
    self.recollection = Recollection()
end

---@return PlaceDefinition
function Dungeon:place()
    return registry:get("place", self.placeId)
end

---@return integer depth the one whose monsters and treasure it has
function Dungeon:danger()
    return math.max(self.depth, math.min(numbers.lastDepth, self.depth + self:place().danger))
end

---@return table definition its layout's
function Dungeon:definition()
    return registry:get("layout", self.layout)
end

---@param x integer
---@param y integer
---@return Tile
function Dungeon:tile(x, y)
    return Tile.at(self, expect.whole(x, "x"), expect.whole(y, "y"))
end

---@return Tile[] tiles all the floor, room by room
function Dungeon:floor()
    local tiles = {}
    for _, room in ipairs(self.rooms) do
        lists.extend(tiles, room:tiles())
    end
    return tiles
end

---@param cells integer[] x, y pairs, from the core
---@return Tile[]
function Dungeon:tilesOf(cells)
    local tiles = {}
    for index = 1, #cells, 2 do
        tiles[#tiles + 1] = Tile.at(self, cells[index], cells[index + 1])
    end
    return tiles
end

---@param list any[] handles, fresh from the core
---@return Entity[] list with each one's entity in its place
function Dungeon:entitiesOf(list)
    local byHandle = self.run.entities
    for index = 1, #list do
        list[index] = byHandle[list[index]]
    end
    return list
end

---@param kindOrTag? string
---@return Entity[] entities oldest first
function Dungeon:entities(kindOrTag)
    local all = self:entitiesOf(self.world:entities())
    if not kindOrTag then
        return all
    end
    return lists.filter(all, function(entity)
        return entity:is(kindOrTag)
    end)
end

---@param left integer
---@param bottom integer
---@param right integer
---@param top integer
---@return Entity[] entities north to south
function Dungeon:entitiesWithin(left, bottom, right, top)
    return self:entitiesOf(self.world:residentsWithin(left, bottom, right, top))
end

---@param kind string a monster, item or thing
---@param tile Tile
---@param fields? table to set on it, as the running content would
---@return Entity
function Dungeon:spawn(kind, tile, fields)
    local entry = registry:demand("entity", kind)
    local entity = entry.kind == "monster" and Monster(self.run, entry, self.random)
        or Thing(self.run, entry)
    facade.assign(entity, fields)
    entity.amount = entity.amount and expect.whole(entity.amount, "an amount", 0)
    for _, loot in ipairs(entity.holds or {}) do
        loot.kind = registry:demand("entity", loot.kind).id
    end
    local destination = entity.destination
    if type(destination) == "string" then
        entity.destination = registry:demand("place", destination).id
    end
    tile:moveEntity(entity)
    return entity
end

---What a symbol in a legend does: it makes an entity, or failing that pours an element.
---@param name string
---@param tile Tile
---@param fields? table for an element, only its `amount`
---@return Entity?
function Dungeon:lay(name, tile, fields)
    if not registry:resolve("entity", name) and registry:resolve("element", name) then
        return tile:pour(name, fields and fields.amount)
    end
    return self:spawn(name, tile, fields)
end

---Twice the edge's midpoint, which is the same from both sides.
---@param a Tile
---@param b Tile
---@return integer
local function edgeKey(a, b)
    return ((a.y + b.y) << 21) + a.x + b.x
end

---@param a Tile
---@param b Tile a neighbor
---@return Connection? passage if one is placed there
function Dungeon:passageBetween(a, b)
    return self.placed[edgeKey(a, b)]
end

-- From a tile's key to those of its edges, north first.
local TO_EDGES = { 1 << 21, 1, -(1 << 21), -1 }

---@param tile Tile
---@return Connection[] passages north, east, south and west
function Dungeon:passagesAround(tile)
    local passages, placed, middle = {}, self.placed, edgeKey(tile, tile)
    for side = 1, #TO_EDGES do
        passages[#passages + 1] = placed[middle + TO_EDGES[side]]
    end
    return passages
end

---@return Connection[] passages every one placed, south to north
function Dungeon:passages()
    local all = {}
    for _, connection in pairs(self.placed) do
        all[#all + 1] = connection
    end
    return all
end

---@param a Tile
---@param b Tile a neighbor
---@return Connection what she sees between them, or last saw
function Dungeon:shownConnection(a, b)
    return self.recollection.passages[edgeKey(a, b)] or a:connectionTo(b)
end

---@param a Tile
---@param b Tile a neighbor
---@return Connection? passage the same, but nil where there is and was no passage
function Dungeon:shownPassage(a, b)
    return self.recollection.passages[edgeKey(a, b)] or self:passageBetween(a, b)
end

---Call this before one of its fields is set.
---@param connection Connection
function Dungeon:willChange(connection)
    local edge = edgeKey(connection.from, connection.to)
    if self.placed[edge] == connection and self.run.level == self then
        self.recollection:keepPassage(edge, connection)
        crossings.touch(connection)
    end
end

---Places a passage, in place of any that was there.
---@param from Tile
---@param to Tile
---@param kind string
---@return Connection
function Dungeon:connect(from, to, kind)
    if not (from:isFloor() and to:isFloor() and from:directionTo(to)) then
        error(("a connection needs two neighboring floor tiles, not %s and %s"):format(from, to), 2)
    end
    local connection = Connection.between(registry:demand("connection", kind).value, from, to)
    self.recollection:keepPassage(edgeKey(from, to), from:connectionTo(to))
    self.placed[edgeKey(from, to)] = connection
    crossings.add(connection)
    return connection
end

---@param passage Connection
---@return string? item the full name of what it `needs`
function Dungeon:itemFor(passage)
    if not passage.needs then
        return nil
    end
    local owner = assert(registry:entry("connection", passage.id))
    local item = registry:resolve("item", passage.needs, owner.mod)
    return item and item.id or error(Fault(registry:unknown("item", passage.needs), owner.place))
end

---Brings the core and the hero's view up to date, after a command.
function Dungeon:refreshAll()
    crossings.askWatched(self)
    self:relight()
end

---Shows Dot the whole level, as if she had walked it.
function Dungeon:reveal()
    self.world:reveal()
    self.recollection = Recollection()
    self:relight()
end

function Dungeon:relight()
    crossings.askTouched(self)
    local player = self.run.player
    local tile = player:tile()
    if not tile then
        return
    end
    self.world:look(tile.x, tile.y, player:sightRadius(), FARTHEST_SIGHT, travel.RECALLED)
    self.recollection:update()
    -- These give no warning of a change, so they are noted as soon as they are out of sight.
    local watched = crossings.watchedOn(self)
    for index = 1, #watched do
        local passage = watched[index]
        self.recollection:keepPassage(edgeKey(passage.from, passage.to), passage)
    end
end

-- Working memory, by world.
local distanceMaps = setmetatable({}, { __mode = "k" })

---@param from Tile
---@param goals Tile[]
---@param traveller Traveller
---@param limit? integer
---@return Tile[] steps each first step of a shortest route to the nearest goal
---@return integer? distance nil if there is no route
function Dungeon:stepsToward(from, goals, traveller, limit)
    local map = distanceMaps[self.world] or self.world:newDistanceMap()
    distanceMaps[self.world] = map
    map:fill(traveller, travel.cellsOf(goals), limit, from.x, from.y)
    local steps = lists.map(map:downhill(from.x, from.y), function(direction)
        return from:neighbor(direction)
    end)
    return steps, map:distance(from.x, from.y)
end

---@param goal Tile
---@return Reach
function Dungeon:reach(goal)
    return Reach(goal)
end

---@param from Tile
---@param to Tile
---@return boolean walkable for someone who opens doors but carries nothing
function Dungeon:hasRoute(from, to)
    return self.world:route(travel.WALKER, from.x, from.y, to.x, to.y) ~= nil
end

---The tile nearest by walking that holds no obstacle, and no creature but `mover`.
---@param wanted Tile
---@param mover? Entity
---@return Tile
function Dungeon:freeTileNear(wanted, mover)
    local function isFree(tile)
        return not lists.find(tile:contents(), function(resident)
            return resident ~= mover and (resident:is("creature") or resident:definition().obstacle)
        end)
    end
    if isFree(wanted) then
        return wanted
    end
    local beside = lists.find(wanted:neighbors(), function(tile)
        return wanted:isOpenTo(tile) and isFree(tile)
    end)
    if beside then
        return beside
    end
    local reach = Reach(wanted)
    return lists.least(lists.filter(self:floor(), isFree), function(tile)
        return reach:steps(tile) or math.huge
    end) or wanted
end

return Dungeon

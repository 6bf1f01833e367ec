local Connection = require("dungeon.rules.Connection")
local Direction = require("dungeon.rules.Direction")
local Fault = require("lib.Fault")
local Monster = require("dungeon.rules.Monster")
local Reach = require("dungeon.rules.Reach")
local Thing = require("dungeon.rules.Thing")
local Tile = require("dungeon.rules.Tile")
local expect = require("lib.expect")
local frozen = require("lib.frozen")
local lists = require("lib.lists")
local plain = require("lib.plain")
local registry = require("dungeon.rules.registry")
local travel = require("dungeon.rules.travel")

---One level. Its fields are state, and content may add its own.
---@class Dungeon
---@field run GameRunner
---@field world World
---@field depth integer
---@field layout string
---@field random Random the level's own stream
---@field rooms Room[]
---@field start Tile
---@field exit Tile
---@field private placed table<integer, Connection> by edge
---@field [string] any
---@overload fun(run: GameRunner, depth: integer, layout: string, random: Random): Dungeon
local Dungeon = class()
plain.register("Dungeon", Dungeon)

function Dungeon:init(run, depth, layout, random)
    self.run, self.world = run, run.world
    self.depth, self.layout, self.random = depth, layout, random
    self.rooms, self.placed = {}, {}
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

---@param handles Handle[]
---@return Entity[]
function Dungeon:entitiesOf(handles)
    local byHandle, entities = self.run.entities, {}
    for index = 1, #handles do
        entities[index] = byHandle[handles[index]]
    end
    return entities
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
---@param fields? table state to start it with
---@return Entity
function Dungeon:spawn(kind, tile, fields)
    local entry = registry:demand("entity", kind)
    if getmetatable(tile) ~= Tile then
        error(("spawn needs a tile, not %s"):format(type(tile)), 0)
    end
    local entity = entry.kind == "monster" and Monster(self.run, entry, self.random)
        or Thing(self.run, entry)
    for name, value in pairs(fields or {}) do
        entity[name] = value
    end
    entity.amount = entity.amount and expect.whole(entity.amount, "an amount", 0)
    for _, loot in ipairs(entity.holds or {}) do
        loot.kind = registry:demand("entity", loot.kind).id
    end
    tile:moveEntity(entity)
    return entity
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

---@return Connection[] passages every one placed, south to north
function Dungeon:passages()
    local all = {}
    for _, connection in pairs(self.placed) do
        all[#all + 1] = connection
    end
    return all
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
    local connection = registry:demand("connection", kind).value(from, to)
    self.placed[edgeKey(from, to)] = connection
    self:refresh(connection)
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

---@param opensDoors boolean
---@return Mover
local function anyMonster(opensDoors)
    local function never()
        return false
    end
    return {
        carries = never,
        wears = never,
        is = function(_, tag)
            return tag == "monster" or tag == "creature"
        end,
        opensDoors = function()
            return opensDoors
        end,
    }
end

local BEAST, HANDY =
    frozen.view(anyMonster(false), "a stand-in"), frozen.view(anyMonster(true), "a stand-in")

---@param connection Connection
---@param from Tile
---@param player Player
---@return integer who
local function whoMayCross(connection, from, player)
    return (connection:allows(BEAST, from) and travel.who.beast or 0)
        | (connection:allows(HANDY, from) and travel.who.handy or 0)
        | (connection:allows(player, from) and travel.who.player or 0)
end

-- By passage, what the core was last told, packed into one number.
local lastAnswers = setmetatable({}, { __mode = "k" })

---Tells the core what sight and paths need to know of a passage.
---@param connection Connection
function Dungeon:refresh(connection)
    if self:passageBetween(connection.from, connection.to) ~= connection then
        return
    end
    local clear, hidden = not not connection:isClear(), not not connection:isHidden()
    local from, to, player = connection.from, connection.to, self.run.player
    local onward, back = whoMayCross(connection, from, player), whoMayCross(connection, to, player)
    local answers = onward | back << 8 | (clear and 1 << 16 or 0) | (hidden and 1 << 17 or 0)
    if lastAnswers[connection] ~= answers then
        lastAnswers[connection] = answers
        local world = self.world
        world:setPassage(
            from.x,
            from.y,
            Direction[from:directionTo(to)].index,
            onward,
            clear,
            hidden
        )
        world:setPassage(to.x, to.y, Direction[to:directionTo(from)].index, back, clear, hidden)
    end
end

---@param connection Connection
---@return boolean fixed whether its answers can never change
local function isFixed(connection)
    return connection.allows == Connection.allows
        and connection.isClear == Connection.isClear
        and connection.isHidden == Connection.isHidden
end

---Any state may bear on a passage, so all that can change are asked again after each command.
function Dungeon:refreshAll()
    for _, connection in pairs(self.placed) do
        if not (lastAnswers[connection] and isFixed(connection)) then
            self:refresh(connection)
        end
    end
    self:relight()
end

---Shows Dot the whole level, as if she had walked it.
function Dungeon:reveal()
    for _, tile in ipairs(self:floor()) do
        self.world:illuminate(tile.x, tile.y, 0)
    end
    self:relight()
end

function Dungeon:relight()
    local tile = self.run.player:tile()
    if tile then
        self.world:illuminate(tile.x, tile.y, self.run.player:lightRadius())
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
    local cells = {}
    for index, goal in ipairs(goals) do
        cells[2 * index - 1], cells[2 * index] = goal.x, goal.y
    end
    local map = distanceMaps[self.world] or self.world:newDistanceMap()
    distanceMaps[self.world] = map
    map:fill(traveller, cells, limit, from.x, from.y)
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
        return wanted:connectionTo(tile).id == "open" and isFree(tile)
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

local Scenario = require("games.dungeon.rules.run.Scenario")
local World = require("engine.world")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local random = require("engine.random")

TestMoveInvariant = {}

local SIDE, MOST_ALIVE, OPERATIONS = 3, 24, 100000

-- The simple model: a list of handles for each tile, one for no tile, and the dead.
local Model = class()

function Model:init()
    self.world, self.random = World.new(SIDE, SIDE), random.stream(1, "invariant")
    self.tiles, self.places, self.alive, self.dead = {}, {}, {}, {}
    for tile = 0, SIDE * SIDE do
        self.tiles[tile] = {}
    end
    self.counts = { spawn = 0, move = 0, remove = 0, stale = 0, duringWalk = 0, all = 0 }
end

local function cellOf(tile)
    if tile > 0 then
        return (tile - 1) % SIDE, (tile - 1) // SIDE
    end
end

local function drop(list, item)
    table.remove(list, lists.indexOf(list, item))
end

-- Cheaper than LuaUnit's assertions, which matters over a million checks.
local function expect(holds, complaint)
    if not holds then
        lu.fail(complaint)
    end
end

local function sameItems(a, b)
    for index = 1, math.max(#a, #b) do
        if a[index] ~= b[index] then
            return false
        end
    end
    return true
end

function Model:place(handle, tile)
    if self.places[handle] ~= tile then
        if self.places[handle] then
            drop(self.tiles[self.places[handle]], handle)
        end
        self.places[handle] = tile
        if tile then
            table.insert(self.tiles[tile], handle)
        end
    end
end

function Model:check()
    for tile = 1, SIDE * SIDE do
        expect(
            sameItems(self.world:residents(cellOf(tile)), self.tiles[tile]),
            "a tile's list differs"
        )
    end
    expect(sameItems(self.world:entities(), self.alive), "the list of all differs")
    for _, handle in ipairs(self.alive) do
        local x, y = self.world:position(handle)
        expect((x and y * SIDE + x + 1 or 0) == self.places[handle], "an entity's tile differs")
    end
end

function Model:callStale(handle)
    expect(not self.world:exists(handle), "a removed entity exists")
    local method = self.random:pick({ "move", "remove", "position" })
    local succeeded, problem = pcall(self.world[method], self.world, handle, 0, 0)
    expect(not succeeded and problem:find("stale handle"), method .. " took a stale handle")
end

function Model:operate(handle)
    local roll, tile = self.random:between(1, 10), self.random:between(0, SIDE * SIDE)
    local kind
    if handle and not self.places[handle] then
        kind = "stale"
        self:callStale(handle)
    elseif not handle or (roll <= 3 and #self.alive < MOST_ALIVE) then
        kind, handle = "spawn", self.world:spawn(0, cellOf(tile))
        table.insert(self.alive, handle)
        self:place(handle, tile)
    elseif roll <= 8 then
        kind = "move"
        self.world:move(handle, cellOf(tile))
        self:place(handle, tile)
    else
        kind = "remove"
        self.world:remove(handle)
        self:place(handle, nil)
        drop(self.alive, handle)
        self.dead[self.counts.remove % 50 + 1] = handle
    end
    self.counts[kind], self.counts.all = self.counts[kind] + 1, self.counts.all + 1
    self:check()
end

function Model:walkOneTile()
    local tile = self.random:between(1, SIDE * SIDE)
    local expected, visited = lists.copy(self.tiles[tile]), {}
    for _, handle in ipairs(self.world:residents(cellOf(tile))) do
        table.insert(visited, handle)
        self:operate(self.random:chance(0.5) and handle or self.random:pick(expected))
        self.counts.duringWalk = self.counts.duringWalk + 1
    end
    expect(sameItems(visited, expected), "a walk skipped or repeated someone")
end

function TestMoveInvariant.testHoldsThroughRandomOperations()
    local model = Model()
    while model.counts.all < OPERATIONS do
        local roll = model.random:between(1, 10)
        if roll == 1 then
            model:walkOneTile()
        else
            model:operate(model.random:pick(roll == 2 and model.dead or model.alive))
        end
    end
    for kind, count in pairs(model.counts) do
        lu.assertTrue(count > OPERATIONS // 20, kind)
    end
end

function TestMoveInvariant.testHoldsForEveryKindOfEntity()
    for _, kind in ipairs({ "player", "slime", "key", "barrel", "puddle" }) do
        local scenario = Scenario("@..")
        local level = scenario.level
        local from, to = level:tile(1, 0), level:tile(2, 0)
        local entity = kind == "player" and scenario.player or level:spawn(kind, from)
        from:moveEntity(entity)
        to:moveEntity(entity)
        lu.assertTrue(entity:tile() == to and from:isEmpty(), kind)
        lu.assertTrue(sameItems(to:contents(), { entity }), kind)
        if kind ~= "player" then
            entity:remove()
            lu.assertTrue(to:isEmpty() and not entity:exists(), kind)
        end
    end
end

function TestMoveInvariant.testAStaleHandleStaysStaleWhenItsSlotIsReused()
    local world = World.new(2, 2)
    local old = world:spawn(0, 0, 0)
    world:remove(old)
    local new = world:spawn(0, 1, 1)
    lu.assertErrorMsgContains("stale handle: entity 1", world.move, world, old, 0, 1)
    lu.assertEquals({ world:position(new) }, { 1, 1 })
    lu.assertTrue(old < new)
end

function TestMoveInvariant.testAHandleOfAnotherWorldIsRefused()
    local here, there = World.new(1, 1), World.new(1, 1)
    here:spawn(0, 0, 0)
    lu.assertErrorMsgContains("another world", here.remove, here, there:spawn(0, 0, 0))
end

function TestMoveInvariant.testAHandleHasNoSetterAndNoMetatableToReach()
    local handle = World.new(1, 1):spawn(0, 0, 0)
    lu.assertEquals(getmetatable(handle), "Handle")
    lu.assertErrorMsgContains("attempt to index", function()
        handle.x = 3
    end)
end

function TestMoveInvariant.testLimitsAreRefusedClearly()
    lu.assertErrorMsgContains("each side must be 1 to 2048", World.new, 2049, 10)
    local world = World.new(2048, 2048)
    lu.assertErrorMsgContains("(2048, 0) is off the map", world.spawn, world, 0, 2048, 0)
    for index = 1, 100000 do
        world:spawn(0, index % 2048, index // 2048)
    end
    lu.assertErrorMsgContains("at most 100000 entities", world.spawn, world, 0)
end

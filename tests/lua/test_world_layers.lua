-- What the bindings add to the core's elements, senses and memory: numbering, fields and lists.
local World = require("engine.world")
local lu = require("luaunit")
local state = require("engine.state")

TestWorldLayers = {}

local FIRE, OIL, SMOKE, LAST = 1, 2, 3, 32
local EAST = 2
local CREATURE, SOLID, HOT = 2, 4, 8

local function hall(width, height)
    local world = World.new(width, height)
    for cell = 0, width * height - 1 do
        world:setRoom(cell % width, cell // width, 1)
    end
    local fire = { fade = 1, glow = 1, stirs = true, blocks = HOT }
    local burning = { agent = FIRE, target = OIL, beside = true, makes = { FIRE, 3 } }
    local smoking = { agent = FIRE, target = OIL, makes = { SMOKE, 10 }, isReported = true }
    world:defineElements({ fire, {}, { opaque = true } }, { burning, smoking })
    return world
end

function TestWorldLayers.testAStepListsWhatIsReportedOrUnderSomeone()
    local world = hall(3, 1)
    for x = 0, 2 do
        world:setAmount(x, 0, OIL, 1)
    end
    world:setAmount(1, 0, FIRE, 1)
    local crate = world:spawn(0, 2, 0)
    local reacted, stirred = world:stepElements()
    lu.assertEquals(reacted, { 1, 2, 0, 2, 1, 0 })
    lu.assertEquals(stirred, { crate })
    lu.assertEquals({ world:amount(0, 0, FIRE), world:elementsAt(1, 0) }, { 3, 5 })
end

function TestWorldLayers.testTheLastElementHasTheTopBitOfAMask()
    local world = hall(2, 1)
    world:setAmount(1, 0, LAST, 7)
    world:reveal()
    lu.assertEquals({ world:elementsAt(1, 0), world:recalledElements(1, 0) }, { 1 << 31, 1 << 31 })
    lu.assertEquals(world:recalledCells(1 << 31), { 1, 0 })
end

function TestWorldLayers.testABadDefinitionIsRefusedWhole()
    local world = hall(1, 1)
    local before = state.hash(world, {}, {})
    local function refuses(reason, reaction)
        lu.assertErrorMsgContains(reason, world.defineElements, world, { {}, {} }, { reaction })
    end
    refuses("'agent' must be a whole number from 1 to 2", { agent = 3, target = 1 })
    refuses("'target' must be", { agent = 1 })
    refuses("element, amount pairs", { agent = 1, target = 2, makes = { 1 } })
    refuses("an amount in 'makes'", { agent = 1, target = 2, makes = { 1, 256 } })
    lu.assertEquals(state.hash(world, {}, {}), before)
end

function TestWorldLayers.testTheSensesListHandlesAndCells()
    local world = hall(6, 1)
    local far, near = world:spawn(CREATURE, 4, 0), world:spawn(CREATURE, 2, 0)
    world:setGlow(far, 1)
    world:look(0, 0, 1, 30)
    lu.assertEquals(world:inView(CREATURE), { far })
    lu.assertEquals({ world:isGlowing(3, 0), world:isGlowing(2, 0) }, { true, false })
    lu.assertEquals({ world:noise(0, 0, 5, CREATURE) }, { { far, near }, { 1, 3 } })
    lu.assertEquals(world:near(CREATURE, 0, 0, 3), { near })

    world:setAmount(1, 0, SMOKE, 1)
    lu.assertEquals(world:viewFrom(0, 0, 9), { 0, 0, 1, 0 })
    lu.assertEquals({ world:sees(0, 0, 1, 0), world:sees(0, 0, 2, 0) }, { true, false })
end

function TestWorldLayers.testATravellerMayGoByMemory()
    local world = hall(3, 2)
    local crate = world:spawn(SOLID, 1, 0)
    world:spawn(CREATURE, 1, 1)
    world:look(0, 0, 9, 9, SOLID)
    world:remove(crate)
    local map = world:newDistanceMap()
    for recalled, steps in pairs({ [true] = 4, [false] = 2 }) do
        local traveller = { avoids = SOLID | CREATURE, recalled = recalled }
        map:fill(traveller, { 2, 0 })
        lu.assertEquals(map:distance(0, 0), steps)
        lu.assertEquals(#world:route(traveller, 0, 0, 2, 0), steps)
        lu.assertEquals(select(2, world:firstSteps(traveller, { 2, 0 }, 0, 0, {}, {})), steps)
    end
end

function TestWorldLayers.testAWallBuiltOutOfSightIsNotRecalled()
    local world = hall(2, 1)
    world:look(0, 0, 9, 9)
    world:setRoom(1, 0, 2)
    lu.assertFalse(world:recallsThinWall(0, 0, EAST))
    world:look(0, 0, 9, 9)
    lu.assertTrue(world:recallsThinWall(0, 0, EAST))
end

function TestWorldLayers.testTheLayersCountTowardLuasMemory()
    local function bytesACell(action)
        collectgarbage()
        collectgarbage()
        local before = collectgarbage("count")
        action()
        collectgarbage()
        return (collectgarbage("count") - before) * 1024 / (200 * 200)
    end
    local world, heir = hall(200, 200), World.new(200, 200)
    lu.assertTrue(bytesACell(function()
        world:setAmount(0, 0, OIL, 1)
    end) > 32)
    lu.assertTrue(bytesACell(function()
        world:look(0, 0, 1, 1)
    end) > 5)
    lu.assertTrue(bytesACell(function()
        heir:adoptMap(world)
    end) > 37)
    lu.assertTrue(bytesACell(function()
        heir:resetMap(200, 200)
    end) < -37)
end

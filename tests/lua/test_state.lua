local Scenario = require("dungeon.Scenario")
local World = require("engine.world")
local lu = require("luaunit")
local plain = require("lib.plain")
local random = require("engine.random")

TestState = {}

local function roundTrip(root, world)
    return assert(plain.decode(plain.encode(world or World.new(1, 1), root)))
end

local function hashOf(root)
    return plain.hash(World.new(1, 1), root)
end

function TestState.testPlainValuesComeBack()
    local root = {
        1,
        2.0,
        -0.5,
        math.huge,
        math.mininteger,
        "",
        "a\0b",
        false,
        nested = { [true] = vec2(1, 2), [2.5] = color(1, 2, 3), [100] = {} },
    }
    local copy = roundTrip(root)
    lu.assertEquals(copy, root)
    lu.assertEquals({ math.type(copy[1]), math.type(copy[2]) }, { "integer", "float" })
    lu.assertEquals(copy.nested[true]:len(), math.sqrt(5))
end

function TestState.testSharedReferencesAndCyclesAreKept()
    local shared, stream = {}, random.stream(1, "shared")
    local root = { shared, shared, stream, stream }
    shared.root = root
    local copy = roundTrip(root)
    lu.assertTrue(copy[1] == copy[2] and copy[1].root == copy and copy[3] == copy[4])
    lu.assertEquals(copy[3]:between(1, 1 << 60), stream:between(1, 1 << 60))
end

function TestState.testDeepNestingCannotOverflow()
    local root = {}
    for _ = 1, 100000 do
        root = { root }
    end
    lu.assertEquals(hashOf(roundTrip(root)), hashOf(root))
end

function TestState.testAnAuthorsOwnStateTakesPart()
    local scenario = Scenario("@ab", { a = "slime", b = "slime" })
    local a, b = scenario:get("a"), scenario:get("b")
    local before = scenario.run:hash()
    a.grudges = { [b] = 2, [scenario.player] = 1 }
    a.haunts = { [scenario.level:tile(2, 0)] = true }
    b:remove()
    lu.assertNotEquals(scenario.run:hash(), before)

    local run = roundTrip(scenario.run, scenario.run.world)
    local restored = run.level:tile(1, 0):find("slime")
    lu.assertEquals(run:hash(), scenario.run:hash())
    lu.assertTrue(restored.haunts[run.level:tile(2, 0)])
    local grudges = {}
    for entity, size in pairs(restored.grudges) do
        table.insert(grudges, { entity.kind, entity:exists(), size })
    end
    lu.assertEquals(grudges, { { "player", true, 1 }, { "slime", false, 2 } })
end

function TestState.testTheHashIgnoresHowATableWasBuilt()
    local forward, backward = {}, {}
    for index = 1, 50 do
        forward["key" .. index], forward[index] = index, index
        backward["key" .. 51 - index], backward[51 - index] = 51 - index, 51 - index
    end
    forward[20], backward[20] = nil, nil
    lu.assertEquals(hashOf(forward), hashOf(backward))
    backward.key7 = 7.0
    lu.assertNotEquals(hashOf(forward), hashOf(backward))
end

function TestState.testWhatIsNotPlainDataIsRefusedWithItsPlace()
    lu.assertErrorMsgMatches(
        ".*test_state.lua:%d+: this function is stored in field 'onHit' of a table.*",
        hashOf,
        {
            onHit = function() end,
        }
    )
    lu.assertErrorMsgContains("class that is not registered", hashOf, { class()() })
    lu.assertErrorMsgContains("no stable order", hashOf, { [{}] = 1 })
    lu.assertErrorMsgContains("from outside this game", hashOf, { World.new(1, 1):spawn(0) })
end

function TestState.testDamagedBytesAreRefusedOrHarmless()
    local scenario = Scenario("@aC\n.22", { a = "slime", C = "chest" })
    local bytes, dice = plain.encode(scenario.run.world, scenario.run), random.stream(2, "damage")
    local state = require("engine.state")
    local classes = setmetatable({}, {})
    for name in bytes:gmatch("%u%a+") do
        classes[name] = {}
    end
    lu.assertNotNil(state.decode(bytes, classes))
    for length = 0, #bytes - 1 do
        lu.assertNil(state.decode(bytes:sub(1, length), classes))
    end
    for _ = 1, 2000 do
        local position = dice:between(3, #bytes)
        local changed = bytes:sub(1, position - 1)
            .. string.char(dice:between(0, 255))
            .. bytes:sub(position + 1)
        local root, detail = state.decode(changed, classes)
        lu.assertEquals(type(detail), root and "table" or "string")
    end
end

TestOrder = {}

function TestOrder.testPairsHasOneOrder()
    local keys = {}
    for key in pairs({
        b = 1,
        a = 1,
        [10] = 1,
        [-1] = 1,
        [2.5] = 1,
        [true] = 1,
        [false] = 1,
        ab = 1,
    }) do
        table.insert(keys, key)
    end
    lu.assertEquals(keys, { -1, 2.5, 10, "a", "ab", "b", false, true })
end

function TestOrder.testPairsSkipsWhatIsClearedOnTheWay()
    local subject, visited = { a = 1, b = 2, c = 3 }, ""
    for key in pairs(subject) do
        subject.b, visited = nil, visited .. key
    end
    lu.assertEquals(visited, "ac")
end

function TestOrder.testSortingIsStable()
    local dice, items = random.stream(3, "sort"), {}
    for index = 1, 301 do
        items[index] = { rank = dice:between(1, 9), index = index }
    end
    table.sort(items, function(a, b)
        return a.rank < b.rank
    end)
    for index = 2, 301 do
        local a, b = items[index - 1], items[index]
        lu.assertTrue(a.rank < b.rank or (a.rank == b.rank and a.index < b.index))
    end
end

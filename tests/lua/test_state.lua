local Scenario = require("games.dungeon.rules.run.Scenario")
local Words = require("engine.state.Words")
local World = require("engine.world")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local plain = require("engine.state.plain")
local random = require("engine.random")

TestState = {}

local function roundTrip(root, world)
    return assert(plain.decode(plain.encode(world or World.new(1, 1), root)))
end

local function hashOf(root)
    return (select(2, plain.encode(World.new(1, 1), root)))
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

function TestState.testWordsAreSavedAndNotHashed()
    local function sign(text)
        local root = { words = Words(), kind = "sign" }
        root.words.name = text
        return root
    end
    lu.assertEquals(hashOf(sign("Keep out")), hashOf(sign("sign")))
    lu.assertEquals(roundTrip(sign("Keep out")).words.name, "Keep out")
end

function TestState.testTheHashIgnoresWhereALongStringIsKept()
    local many, copies = {}, {}
    local long = ("long"):rep(30)
    for index = 1, 5000 do
        many[index], copies[index] = { long }, { ("long"):rep(30) }
    end
    lu.assertEquals(hashOf(copies), hashOf(many))
    lu.assertEquals(roundTrip(copies), many)
end

function TestState.testEqualStringsOfEveryLengthAreStoredOnce()
    for length = 2, 80 do
        local text = ("x"):rep(length)
        local twin = text:sub(1, 1) .. text:sub(2)
        lu.assertEquals(hashOf({ text, twin }), hashOf({ text, text }))
    end
end

function TestState.testCapturesShareTheLargeStringsOfWords()
    local root = { words = Words() }
    for depth = 1, 10 do
        root.words[depth] = tostring(depth):rep(100000)
    end
    root.words.again, root.words.last = root.words[1], "the end"
    local first = plain.capture(nil, root)
    collectgarbage("stop")
    local before = collectgarbage("count")
    local second = plain.capture(nil, root)
    local kilobytes = collectgarbage("count") - before
    collectgarbage("restart")
    lu.assertTrue(kilobytes < 50, kilobytes .. " KB")
    lu.assertTrue(second:equals(first))
    lu.assertEquals(plain.decode(second:bytes()), root)

    root.words[5] = ("6"):rep(100000)
    local changed = plain.capture(nil, root)
    lu.assertEquals({ changed.hash, changed:equals(first) }, { first.hash, false })
    lu.assertEquals(plain.decode(first:bytes()).words[5]:sub(1, 1), "5")
end

function TestState.testAWideTableComesBack()
    local root = {}
    for index = 1, 3000 do
        root["key" .. index], root[-index] = { index }, index
    end
    lu.assertEquals(roundTrip(root), root)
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

function TestOrder.testKeysThatAreNearlyEqualAreToldApart()
    local sorted = { -math.huge, math.mininteger, math.mininteger + 1, -1, -0.5, 0, 1e-300, 1 }
    lists.extend(sorted, { 1 + 2 ^ -52, math.maxinteger - 1, math.maxinteger, 2 ^ 63, math.huge })
    lists.extend(sorted, { "", "\0", "\0\0", "a", "a\0", "a\0b" })
    for index = 1000, 1999 do
        table.insert(sorted, "ab" .. index)
    end
    lists.extend(sorted, { "a\255", "\255" })
    local subject = {}
    for _, key in ipairs(sorted) do
        subject[key] = true
    end
    lu.assertEquals(require("engine.order").keys(subject), sorted)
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

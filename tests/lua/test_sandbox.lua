local Scenario = require("dungeon.Scenario")
local facade = require("engine.mods.facade")
local guard = require("engine.mods.guard")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local sandbox = require("engine.mods.sandbox")
local spelling = require("engine.base.spelling")

TestSandbox = {}

local ALLOWED = {
    [""] = [[assert class color coroutine error getmetatable ipairs math next pairs parameter
        pcall print rawequal require select setmetatable string table tonumber tostring type
        utf8 vec2 xpcall]],
    coroutine = "create resume status wrap yield",
    math = [[abs acos asin atan atan2 ceil cos cosh deg exp floor fmod frexp huge ldexp log
        log10 max maxinteger min mininteger modf pi pow rad random randomseed sin sinh sqrt tan
        tanh tointeger type ult]],
    parameter = "action boolean color integer number text watch",
    string = [[byte char find format gmatch gsub len lower match pack packsize rep reverse sub
        unpack upper]],
    table = "concat insert move pack remove sort unpack",
    utf8 = "char charpattern codepoint codes len offset",
}

function TestSandbox.testEverythingReachableIsOnTheAllowList()
    local function compare(subject, name)
        local allowed = {}
        for word in assert(ALLOWED[name], name):gmatch("%S+") do
            allowed[word] = true
        end
        for key, value in next, subject do
            lu.assertTrue(allowed[key], name .. "." .. key)
            if type(value) == "table" then
                compare(value, key)
            end
        end
    end
    compare(library.shipped.globals, "")
    compare(debug.getmetatable("").__index, "string")
    local documented =
        require("support").read("docs/mods.md"):match("A mod's globals are (.-)%. Any")
    lu.assertEquals(
        documented:gsub("[`,]", ""):gsub(" and", ""):gsub("%s+", " "),
        (ALLOWED[""]:gsub("%s+", " "))
    )
end

local function anyPairs(subject)
    return next, subject
end

---Every table that a script can get to from some roots, by any means that it has.
local function reachable(roots, globals)
    local found, queue = {}, lists.copy(roots)
    for _, value in ipairs(queue) do
        if type(value) == "table" and not found[value] then
            found[value] = true
            local metatable = debug.getmetatable(value) or {}
            local behind = type(metatable.__index) == "table" and metatable.__index or {}
            for _, members in ipairs({ value, behind }) do
                for key, member in (facade.subjectOf(members) and pairs or anyPairs)(members) do
                    lists.extend(queue, { key, member })
                end
            end
            queue[#queue + 1] = globals.getmetatable(value)
        end
    end
    return found
end

function TestSandbox.testNoTableOfTheHostsCanBeChanged()
    local scenario = Scenario("@sCk\n.222", { s = "slime", C = "chest", k = "key" })
    scenario:connect(0, 0, "east", "door")
    scenario:play("east")
    local globals, level = library.shipped.globals, scenario.level
    local found = reachable({
        globals,
        require("games.dungeon.api.publicCopy")(library.shipped),
        scenario.run,
        scenario:eventsOf("attacked"),
        scenario:get("s"):definition(),
        scenario.player:definition(),
        level:definition(),
        level:reach(level.start),
        globals.vec2(),
        globals.color(0),
    }, globals)

    local modules = { package.loaded, _G, vec2, color }
    local hosts = reachable(modules, { getmetatable = debug.getmetatable })
    local shared = 0
    for subject in next, found do
        local isOwn = facade.subjectOf(subject) or reachable({ globals }, globals)[subject]
        if hosts[subject] and not isOwn then
            lu.assertErrorMsgContains("cannot be changed", function()
                subject.probe = true
            end)
            shared = shared + 1
        end
    end
    lu.assertTrue(shared > 3)
    for _, name in ipairs(spelling.keysOf(package.loaded)) do
        lu.assertNil(found[package.loaded[name]], name)
    end
end

local function run(source)
    local chunk = assert(
        load(source, "@stranger.lua", "t", sandbox.newGlobals({ dot = Scenario("@").player }))
    )
    local allowed = guard.secondsAllowed
    guard.secondsAllowed = 0.1
    local succeeded, result = guard.try(chunk)
    guard.secondsAllowed = allowed
    return succeeded and result or tostring(result)
end

function TestSandbox.testTheGamesMetatablesAreOutOfReach()
    lu.assertEquals(
        run("return { getmetatable(''), getmetatable(dot), dot.__index, dot._base, ('').dump }"),
        {}
    )
    lu.assertStrContains(run("setmetatable(dot, {})"), "belongs to the game")
    lu.assertStrContains(run("setmetatable(dot:definition(), nil)"), "belongs to the game")
    lu.assertStrContains(run("dot:definition().verbs[1] = 'pats'"), "cannot be changed")
    lu.assertStrContains(run("setmetatable({}, { __gc = print })"), "not available")
    lu.assertStrContains(run("local Made = class() Made.__gc = print Made()"), "not available")
    run("string.format = nil; table.insert = nil")
    lu.assertEquals(run("return string.format('%d', 1) .. ('%d'):format(2)"), "12")
end

function TestSandbox.testIsAHandsNoClassToAScriptsEquality()
    local source = [[
        local seen = 0
        local spy = setmetatable({}, { __eq = function() seen = seen + 1 end })
        return { vec2():is_a(spy), vec2().is_a("", spy), seen }
    ]]
    lu.assertEquals(run(source), { false, false, 0 })
end

function TestSandbox.testComparingAVectorOrAColourHandsOverNoClass()
    local source = [[
        local seen = 0
        local spy = setmetatable({}, { __eq = function() seen = seen + 1 end })
        local bait = setmetatable({}, spy)
        return { vec2() == bait, color(0) == bait, seen }
    ]]
    lu.assertEquals(run(source), { false, false, 0 })
end

function TestSandbox.testVectorsAndColoursArePlainFieldsWithFewMethods()
    local source = [[
        local place, fields = vec2(1, 2), {}
        place.x = 3
        for name, value in pairs(place) do fields[#fields + 1] = name .. "=" .. value end
        for name, value in pairs(color(9)) do fields[#fields + 1] = name .. "=" .. value end
        return table.concat(fields, " ")
    ]]
    lu.assertEquals(run(source), "x=3 y=2.0 a=255 b=9 g=9 r=9")
    local function methodsOf(made)
        return table.concat(spelling.keysOf(made.__index), " ")
    end
    lu.assertEquals(methodsOf(vec2), "dist init is_a len normalize rotate unpack")
    lu.assertEquals(methodsOf(color), "init is_a")
end

function TestSandbox.testOrdinaryLuaStillWorks()
    local source = [[
        local Counter = class()
        function Counter:init(start) self.count = start end
        local squares = coroutine.wrap(function() for i = 1, 3 do coroutine.yield(i * i) end end)
        local _, handled = xpcall(error, function(problem) return problem .. "!" end, "oh")
        local subject = setmetatable({ b = 1, a = 2 }, { __index = function() return 7 end })
        return { Counter(2).count, squares() + squares(), handled, subject.z,
            (next(subject)), math.random(4, 4) }
    ]]
    lu.assertEquals(run(source), { 2, 5, "oh!", 7, "a", 4 })
end

function TestSandbox.testAnEndlessLoopIsStoppedWithItsLine()
    local loops = {
        "\nwhile true do end",
        "while true do pcall(function()\nwhile true do end end) end",
        "while true do coroutine.resume(coroutine.create(function()\nwhile true do end end)) end",
        "coroutine.wrap(function() pcall(coroutine.wrap(function()\n"
            .. "while true do end end)) while true do end end)()",
        "xpcall(error, function()\nwhile true do end end)",
        "local _ <close> = setmetatable({}, { __close = function() while true do end end })\n"
            .. "while true do end",
        "\nwhile true do dot:tile():neighbors() end",
    }
    for _, source in ipairs(loops) do
        lu.assertStrContains(run(source), "stranger.lua:2: still running")
    end
    lu.assertEquals(run("for _ = 1, 1000 do end return 'fine'"), "fine")
    lu.assertNil(debug.gethook())
end

function TestSandbox.testMemoryIsCappedAndPcallCannotHideIt()
    collectgarbage()
    local limit = math.ceil(collectgarbage("count") / 1024) + 4
    guard.megabytesAllowed = limit
    local results = {
        run("return #('x'):rep(1 << 30)"),
        run("pcall(string.rep, 'x', 1 << 30) return 'swallowed'"),
        run("coroutine.resume(coroutine.create(string.rep), 'x', 1 << 30) return 'swallowed'"),
    }
    guard.megabytesAllowed = 256
    for _, result in ipairs(results) do
        lu.assertStrContains(result, ("at most %d MB"):format(limit))
    end
end

function TestSandbox.testAnyValueMayBeAnError()
    lu.assertStrContains(run("error()"), "stranger.lua:1: an error was raised with a nil value")
    lu.assertStrContains(run("error({})"), "stranger.lua:1: an error was raised with a table value")
end

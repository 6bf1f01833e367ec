-- The parts of `hunt` and `shrink`, and the Scenarios that their tests use.
local Coverage = require("engine.hunting.Coverage")
local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")
local luaText = require("engine.hunting.luaText")

TestCoverage = {}

local TRICKY = [==[
local text = "if x then \" end" .. 'do' .. [=[ end ]] function ]=] -- then
--[[ else
end ]]
local function sort(n, ...)
    for i = 1, 2 do
        if i == n then goto continue end
        ::continue::
    end
    if n == 1 then
        return nil and 1, false or nil, (n or 2) and text
    elseif n == 2 then
        return "two"
    end
    repeat
        n = n - 1
    until n < 0
    return ...
end
return sort
]==]

local function watched(source)
    local coverage, globals = Coverage(), {}
    return coverage, assert(load(coverage:rewrite(source, "x.lua", globals), "=x", "t", globals))()
end

function TestCoverage.testProbesChangeNoResult()
    local _, sort = watched(TRICKY)
    for n = 1, 3 do
        lu.assertEquals(table.pack(sort(n, "a", nil)), table.pack(load(TRICKY)()(n, "a", nil)))
    end
end

function TestCoverage.testItNamesTheLinesThatNeverRan()
    local coverage, sort = watched(TRICKY)
    sort(1)
    coverage:settle()
    lu.assertEquals(coverage:gaps(), { { path = "x.lua", ranges = "12-17" } })
    sort(3)
    coverage:settle()
    lu.assertEquals(coverage:gaps(), { { path = "x.lua", ranges = "12" } })
end

TestLuaText = {}

function TestLuaText.testAnyValueIsReadBackAsItWas()
    local value = { '"]]\\\n\r\0001\255é', 0.1 + 0.2, -1 / 0, ["end"] = { [4] = true }, x = 1.0 }
    lu.assertEquals(load("return " .. luaText.literal(value), "=x", "t", {})(), value)
end

function TestLuaText.testACommentHoldsNoCode()
    local lines = luaText.comment("[[a\rerror()\nerror() " .. ("error() "):rep(40))
    lu.assertNil(assert(load(table.concat(lines, "\n"), "=x", "t", {}))())
    lu.assertTrue(#lines > 1)
end

TestScenes = {}

function TestScenes.testALegendSetsFieldsAndPutAddsASecondThing()
    local legend =
        { s = { "slime", awareness = "searching" }, f = { element = "fire", amount = 7 } }
    local scenario = Scenario("@sf", legend)
    local gold = scenario:put(1, 0, { "gold", amount = 3 })
    lu.assertEquals(scenario:get("s").awareness, "searching")
    lu.assertEquals({ gold:tile(), gold.amount }, { scenario:get("s"):tile(), 3 })
    lu.assertEquals(scenario.level:tile(2, 0):amountOf("fire"), 7)
end

function TestScenes.testAVaultStandsAloneWithItsOwnSymbols()
    local scenario = Scenario({ vault = "two_gongs" })
    lu.assertEquals(scenario:get("G").kind, "gong")
    lu.assertEquals(#scenario.level.rooms, 1)
    lu.assertStrMatches(scenario:picture(), "#+\n.*G.*\n#@[^\n]*\n#+")
    scenario:assertSound("north", "east")
end

function TestScenes.testALevelIsMadeAsTheGameMakesIt()
    local level = Scenario({ layout = "caves", depth = 4, seed = 2 }).level
    lu.assertEquals({ level:definition().id, level.depth }, { "caves", 4 })
    lu.assertNotNil(level:entities("way_down")[1])
end

function TestScenes.testASidePlaceHasAWayBack()
    local scenario = Scenario({ place = "smugglers_den" })
    lu.assertEquals(scenario.level:place().id, "smugglers_den")
    scenario.run:ascend()
    scenario:assertSurvivesLoading("lamp low", "wait")
    lu.assertFalse(scenario.level:place().side)
end

function TestScenes.testAssertSoundFailsAtABrokenInvariantOrAChangeThatCannotBeSaved()
    local scenario = Scenario("@")
    scenario.player.sheet.health = 999
    lu.assertErrorMsgContains("more than full health", scenario.assertSound, scenario, "wait")
    scenario = Scenario("@")
    scenario.player.habit = print
    lu.assertErrorMsgContains("plain data", scenario.assertSound, scenario)
end

function TestScenes.testARecordingIsNamedWithoutAPath()
    lu.assertErrorMsgContains("lies beside the test", Scenario, { recording = "../a.recording" })
end

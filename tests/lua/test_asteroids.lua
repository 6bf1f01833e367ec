local Scenario = require("games.asteroids.rules.Scenario")
local Universe = require("games.asteroids.rules.Universe")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local support = require("support")

local PLAYER = { isPlayers = true }

---Steps until something is so, and returns how many seconds that took.
local function secondsUntil(scenario, isSo)
    for steps = 0, 60 * 60 do
        if isSo() then
            return steps / 60
        end
        scenario:step()
    end
    lu.fail("it never happened")
end

local function secondsUntilCount(scenario, kind, count)
    return secondsUntil(scenario, function()
        return scenario:count(kind) == count
    end)
end

local function assertSeconds(actual, expected)
    lu.assertAlmostEquals(actual, expected, 0.04)
end

local function clear(scenario, killer)
    while scenario.universe:first("asteroid") do
        scenario.universe:first("asteroid"):die(killer)
    end
end

local function with(kind, seed)
    local scenario = Scenario(seed)
    scenario:add(kind)
    return scenario, scenario.universe
end

TestShip = {}

function TestShip.testItStartsAtTheCentre()
    local ship = Scenario():begin().universe:first("ship")
    lu.assertEquals({ ship.x, ship.y }, { 640, 400 })
end

function TestShip.testItTurns180DegreesASecond()
    local scenario, universe = with("ship")
    scenario:play(1, "left")
    scenario:step()
    lu.assertEquals(universe:first("ship").angle, 270)
    scenario:play(0.5, "right")
    scenario:step()
    lu.assertEquals(universe:first("ship").angle, 180)
end

function TestShip.testItThrustsAlongItsNoseAndCoasts()
    local scenario, universe = with("ship")
    scenario:play(0.5, "thrust")
    scenario:play(0.5)
    local ship = universe:first("ship")
    lu.assertAlmostEquals(ship.x, 640, 1e-6)
    lu.assertTrue(ship.y > 500 and ship.vy > 100)
end

function TestShip.testItFiresAlongItsNose()
    local scenario, universe = with("ship")
    local rock = scenario:add("asteroid", { size = 1, x = 640, y = 700, vy = 1 })
    scenario:step(1, "fire")
    scenario:play(0.5)
    lu.assertEquals({ rock.isGone, universe.score.points }, { true, 100 })
end

function TestShip.testHyperspaceTakesItOutOfHarmsWayAndPutsItElsewhere()
    local scenario, universe = with("ship")
    scenario:step(1, "jump")
    local rock = scenario:add("asteroid", { size = 1, x = 640, y = 400, vx = 1 })
    scenario:play(1, "jump")
    local ship = universe:first("ship")
    lu.assertEquals({ rock.isGone, ship and ship.collides }, { nil, true })
    lu.assertTrue(ship.x ~= 640 and ship.y ~= 400)
end

function TestShip.testItExplodesAndANewOneAppears6SecondsLater()
    local scenario, universe = with("ship_maker")
    scenario:step()
    universe:first("ship"):die()
    lu.assertNotNil((universe:first("explosion") or {}).fragments)
    assertSeconds(secondsUntilCount(scenario, "ship", 1), 6)
end

function TestShip.testANewShipWaitsUntilTheCentreIsClear()
    local scenario, universe = with("ship_maker")
    universe:first("ship"):die()
    scenario:add("asteroid", { size = 1, x = 640, y = 400, vx = 16 })
    assertSeconds(secondsUntilCount(scenario, "ship", 1), (100 + 14) / 16)
end

function TestShip.testThereAreFourShips()
    local scenario, universe = with("ship_maker")
    local ships = 0
    secondsUntil(scenario, function()
        if universe:first("ship") then
            universe:first("ship"):die()
            ships = ships + 1
        end
        return universe.result
    end)
    lu.assertEquals(ships, 4)
end

function TestShip.testEvery10000PointsEarnAnother()
    local _, universe = with("ship_maker")
    local ships = lists.map({ 9999, 1, 9999, 10001 }, function(points)
        universe:award(points)
        return universe.score.ships
    end)
    lu.assertEquals(ships, { 3, 4, 4, 6 })
end

TestAsteroids = {}

function TestAsteroids.testThreeSizesSplitInTwoAndScore20And50And100()
    local scenario, universe = with("asteroid")
    local seen = {}
    while universe:first("asteroid") do
        local rock, before = universe:first("asteroid"), universe.score.points
        rock:die(PLAYER)
        table.insert(seen, universe.score.points - before)
    end
    lu.assertEquals(seen, { 20, 50, 50, 100, 100, 100, 100 })
    lu.assertEquals(scenario:count("explosion"), 7)
end

function TestAsteroids.testWavesHave4And6And8And10And10()
    local scenario = with("wave_maker")
    local sizes = {}
    for wave = 1, 5 do
        sizes[wave] = scenario:count("asteroid")
        clear(scenario, PLAYER)
        scenario:play(2.1)
    end
    lu.assertEquals(sizes, { 4, 6, 8, 10, 10 })
end

function TestAsteroids.testAWaveStarts2SecondsAfterTheLastIsCleared()
    local scenario = with("wave_maker")
    scenario:play(3)
    clear(scenario, PLAYER)
    assertSeconds(secondsUntilCount(scenario, "asteroid", 6), 2)
end

function TestAsteroids.testAWaveCannotBeLeftToTheSaucer()
    local scenario, universe = with("wave_maker")
    clear(scenario, scenario:add("saucer", { collides = false }))
    scenario:play(5)
    lu.assertEquals({ universe.score.wave, universe.score.points }, { 1, 0 })
    lu.assertTrue(scenario:count("asteroid") > 0)
end

function TestAsteroids.testTheBeatHasTwoNotesAndQuickens()
    local scenario = with("wave_maker")
    scenario:add("ship", { collides = false })
    local function beatsIn(seconds)
        scenario.events = {}
        scenario:play(seconds)
        return scenario.events
    end
    local early = beatsIn(10)
    beatsIn(25)
    lu.assertEquals({ early[1].sound, early[2].sound }, { "low_beat", "high_beat" })
    lu.assertTrue(#beatsIn(10) > 2 * #early)
end

function TestAsteroids.testAttractModeHasAsteroidsButNoShipOrSaucer()
    local before = Universe(1, false)
    before:begin()
    local after = Scenario():begin()
    after:add("saucer")
    after.universe:first("ship"):die()
    after.universe:finish()
    for _, universe in ipairs({ before, after.universe }) do
        for _ = 1, 16 * 60 do
            universe:step("fire")
            lu.assertNil(universe:first("ship") or universe:first("saucer"))
        end
        lu.assertTrue(universe:first("asteroid").dx ~= 0)
    end
end

TestSaucer = {}

local function arrival(seed, points)
    local scenario, universe = with("saucer_maker", seed)
    universe:award(points or 0)
    local seconds = secondsUntilCount(scenario, "saucer", 1)
    return scenario, universe:first("saucer"), seconds
end

function TestSaucer.testItEntersAtARandomHeightHeadingLeftOrRight()
    local heights, headings = {}, {}
    support.withNumber("saucerInterval", 0.1, function()
        for seed = 1, 12 do
            local _, saucer = arrival(seed)
            heights[saucer.y], headings[saucer.vx] = true, true
        end
    end)
    lu.assertEquals(headings, { [-180] = true, [180] = true })
    lu.assertEquals(#require("engine.order").keys(heights), 12)
end

function TestSaucer.testItFirstFiresAfter1Second()
    assertSeconds(secondsUntilCount(arrival(1), "missile", 1), 1)
end

function TestSaucer.testItLeavesAfter7Seconds()
    assertSeconds(secondsUntilCount(arrival(1), "saucer", 0), 7)
end

function TestSaucer.testTheNextComesASetIntervalAfterItWentHoweverItWent()
    local scenario, saucer, first = arrival(1)
    scenario:play(2)
    saucer:die()
    local afterDeath = secondsUntilCount(scenario, "saucer", 1)
    secondsUntilCount(scenario, "saucer", 0)
    for _, seconds in ipairs({ first, afterDeath, secondsUntilCount(scenario, "saucer", 1) }) do
        assertSeconds(seconds, 14)
    end
end

function TestSaucer.testTheLargeScores200AndFrom3000PointsTheSmallScores1000()
    for points, gain in pairs({ [2999] = 200, [3000] = 1000 }) do
        local scenario, saucer = arrival(1, points)
        saucer:die(PLAYER)
        lu.assertEquals(scenario.universe.score.points - points, gain)
    end
end

function TestSaucer.testOnlyTheSmallOneAims()
    local kills = { [true] = 0, [false] = 0 }
    for seed = 1, 10 do
        for isSmall, count in pairs(kills) do
            local scenario = Scenario(seed)
            scenario:add("ship", { x = 60, y = 100 })
            scenario:add("saucer", { x = 1200, y = 50, isSmall = isSmall })
            scenario:play(1.5)
            kills[isSmall] = count + 1 - scenario:count("ship")
        end
    end
    lu.assertTrue(kills[true] >= 9 and kills[false] <= 2)
end

TestAsteroidsManual = {}

function TestAsteroidsManual.testItGivesEveryNumbersDefault()
    local listed = {}
    for names, values in
        support.read("docs/asteroids.md"):match("### Numbers.*"):gmatch("\n| (`.-) | (.-) |")
    do
        local nextValue = values:gmatch("[^, ]+")
        for name in names:gmatch("%a+") do
            local value = nextValue()
            listed[name] = tonumber(value) or value == "true"
        end
    end
    lu.assertEquals(listed, require("games.asteroids.rules.numbers"))
end

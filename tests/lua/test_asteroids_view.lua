local App = require("games.asteroids.view.App")
local Driver = require("Driver")
local HighScores = require("engine.state.HighScores")
local Pen = require("games.asteroids.api.Pen")
local Scenario = require("games.asteroids.rules.Scenario")
local Stage = require("games.asteroids.view.Stage")
local globals = require("engine.host.globals")
local lu = require("luaunit")
local speaker = require("engine.ui.speaker")
local support = require("support")
local ui = require("engine.ui.ui")

TestAsteroidsView = {}

local function flying(test, width, height)
    return function()
        support.withFolder(function(dataDir)
            local driver = Driver(App, { dataDir = dataDir, seed = 1 }, width, height)
            test(driver, driver.app, driver.app.play.recorded.run, dataDir)
            driver.app:closing()
        end)
    end
end

---The recording's lines for the first two seconds, with keys held throughout.
local function recordedAt(frameSeconds)
    local text
    flying(function(driver, app, universe, dataDir)
        app:keyChanged("Left", true)
        app:keyChanged("Space", true)
        local frames = 0
        while universe.turn < 122 do
            frames = frames + 1
            globals.DeltaTime = frameSeconds(frames)
            driver:wait(1)
        end
        text = support.read(dataDir .. "/asteroids/run-0001.recording"):match("\n\n.*\n121 [^\n]*")
    end)()
    return text
end

local function steady(hertz)
    return function()
        return 1 / hertz
    end
end

function TestAsteroidsView.testAnyClockAndAStallGiveTheSameStateAtTheSameStep()
    local expected = recordedAt(steady(60))
    lu.assertStrMatches(expected, ".*\n61 %x+ left fire\n121 %x+ left fire")
    lu.assertEquals(recordedAt(steady(30)), expected)
    lu.assertEquals(recordedAt(steady(144)), expected)
    local function stalling(frame)
        return frame == 20 and 5 or 1 / 60
    end
    lu.assertEquals(recordedAt(stalling), expected)
end

function TestAsteroidsView.testASecondIsSixtyStepsOnAnyDisplay()
    for _, hertz in ipairs({ 30, 60, 144 }) do
        flying(function(driver, _, universe)
            globals.DeltaTime = 1 / hertz
            driver:wait(hertz)
            lu.assertEquals(universe.turn, 1 + 60)
        end)()
    end
end

local function strokesOf(fields, blend)
    local scenario, pen = Scenario(), Pen(blend)
    scenario:add("asteroid", fields)
    scenario:step()
    scenario.universe:draw(pen)
    return pen.strokes
end

function TestAsteroidsView.testBetweenStepsAnObjectIsDrawnPartOfTheWay()
    local function xAt(blend)
        local points, sum = strokesOf({ x = 300, y = 300, vx = 6000 }, blend)[1].points, 0
        for index = 1, #points, 2 do
            sum = sum + points[index]
        end
        return 2 * sum / #points
    end
    lu.assertAlmostEquals(xAt(0.25) - xAt(0), 25, 0.5)
    lu.assertAlmostEquals(xAt(1) - xAt(0), 100, 0.5)
end

function TestAsteroidsView.testAnObjectShowsOnBothSidesOfAnEdge()
    lu.assertEquals(#strokesOf({ x = 300, y = 300 }, 1), 1)
    lu.assertEquals(#strokesOf({ x = 5, y = 795 }, 1), 4)
    local strokes = strokesOf({ x = 1275, y = 300 }, 1)
    lu.assertAlmostEquals(strokes[1].points[1] - strokes[2].points[1], 1280, 1e-9)
end

function TestAsteroidsView.testASoundComesFromItsSide()
    local scenario, pans, play = Scenario(), {}, speaker.play
    scenario:add("ship", { x = 100 })
    scenario:add("ship", { x = 1100 })
    scenario:step(1, "fire")
    speaker.play = function(_, pan)
        table.insert(pans, pan)
    end
    Stage():show(scenario.universe, scenario.events, false)
    speaker.play = play
    lu.assertTrue(pans[1] < -0.5 and pans[2] > 0.5)
end

TestAsteroidsView.testATapBetweenTwoStepsStillFires = flying(function(driver, _, universe)
    driver:key("Space")
    lu.assertEquals(#universe:all("missile"), 1)
end)

TestAsteroidsView.testAGamepadAndThePointerFlyIt = flying(function(driver, app, universe)
    app:keyChanged("Stick Right", true)
    app:touched({ state = BEGAN, x = 960, y = 50 })
    driver:key("Pad A")
    lu.assertEquals(universe.controls, { right = true, thrust = true, fire = true })
    app:touched({ state = ENDED, x = 0, y = 0 })
    driver:wait(1)
    lu.assertEquals(universe.controls, { right = true })
end)

TestAsteroidsView.testItPausesOnAKeyAndOnLosingFocus = flying(function(driver, app, universe)
    app:keyChanged("Left", true)
    app:focusLost()
    driver:wait(10)
    lu.assertEquals(universe.turn, 1)
    driver:key("Escape")
    lu.assertEquals({ universe.turn, universe.controls }, { 2, { drift = true } })
    driver:key("Pad Start")
    driver:wait(10)
    lu.assertEquals(universe.turn, 2)
end)

TestAsteroidsView.testGameOverKeepsTheScoreAndOffersAnother = flying(
    function(driver, app, universe, dataDir)
        universe:award(120)
        universe.score.ships = 0
        universe:first("ship"):die()
        driver:wait(155)
        driver:key("Space")
        lu.assertEquals({ app.play, app:top().rank }, { nil, 1 })
        lu.assertEquals(HighScores(dataDir, "asteroids"):on("standard")[1].score, 120)
        driver:wait(60)
        driver:key("Space")
        lu.assertEquals(app.play.stage.best, 120)
    end
)

local function touch(driver, state, label, id)
    local place = assert(driver:find(label))
    driver:finger(state, place.x * ui.scale, place.y * ui.scale, id)
end

for name, size in pairs({ Upright = { 390, 844 }, Sideways = { 844, 390 } }) do
    TestAsteroidsView["testThreeFingersFlyIt" .. name] = flying(function(driver, _, universe)
        touch(driver, BEGAN, "Left", 2)
        touch(driver, BEGAN, "Thrust", 3)
        touch(driver, BEGAN, "Fire", 4)
        driver:wait(40)
        lu.assertEquals(universe.controls, { left = true, thrust = true, fire = true })
        touch(driver, ENDED, "Thrust", 3)
        lu.assertEquals(universe.controls, { left = true, fire = true })
        touch(driver, MOVING, "Right", 2)
        lu.assertEquals(universe.controls, { right = true, fire = true })
        touch(driver, MOVING, "Jump", 4)
        lu.assertEquals(universe.controls, { right = true, fire = true })
        touch(driver, ENDED, "Jump", 4)
        touch(driver, ENDED, "Right", 2)
        lu.assertEquals(universe.controls, { drift = true })
    end, table.unpack(size))
end

TestAsteroidsView.testLosingFocusLetsGoOfEveryFinger = flying(function(driver, app, universe)
    touch(driver, BEGAN, "Left", 2)
    touch(driver, BEGAN, "Fire", 3)
    app:focusLost()
    driver:wait(1)
    driver:key("Escape")
    touch(driver, MOVING, "Right", 2)
    lu.assertEquals(universe.controls, { drift = true })
end, 390, 844)

TestAsteroidsView.testATapAsTheGameEndsStartsNoOther = flying(function(driver, app, universe)
    universe.score.ships = 0
    universe:first("ship"):die()
    driver:wait(155)
    driver:tapOn("Play again")
    lu.assertNil(app.play)
    driver:wait(60)
    driver:tapOn("Play again")
    lu.assertNotNil(app.play)
end, 390, 844)

TestHighScores = {}

local function withScores(text, test)
    support.withFolder(function(dataDir)
        assert(require("engine.storage").makeFolder(dataDir))
        support.write(dataDir .. "/game-scores.txt", text)
        test(HighScores(dataDir, "game"), dataDir .. "/game-scores.txt")
    end)
end

function TestHighScores.testEachBoardRanksItsOwn()
    withScores("", function(scores)
        local ranks = {}
        for index, score in ipairs({ 50, 70, 50, 60 }) do
            ranks[index] = scores:add("standard", score, index, "wave\n1")
        end
        lu.assertEquals({ ranks, scores:add("modded", 1, 1, "") }, { { 1, 1, 3, 2 }, 1 })
        lu.assertEquals(scores:on("standard")[3].seed, 1)
    end)
end

function TestHighScores.testAFileOfFormat1OpensAsPeopleSaveItAndLosesNoLine()
    local text = "\u{FEFF}undercroft-scores 1\r\nstandard 900 2026-01-02 7 wave 2\r\nscribble"
    withScores(text, function(scores, path)
        lu.assertEquals(scores:add("standard", 10, 1, "wave 1"), 2)
        local best =
            { board = "standard", score = 900, date = "2026-01-02", seed = 7, remark = "wave 2" }
        lu.assertEquals(scores:on("standard")[1], best)
        lu.assertEquals(support.read(path):sub(1, #text + 1), text .. "\n")
    end)
end

function TestHighScores.testANewerFileIsLeftAlone()
    withScores("undercroft-scores 2\n", function(scores, path)
        lu.assertStrContains(select(2, scores:add("standard", 1, 1, "")), "not scores that this")
        lu.assertEquals(support.read(path), "undercroft-scores 2\n")
    end)
end

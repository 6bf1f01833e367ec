-- The window's game, driven by keys and touches with no display.
local App = require("games.dungeon.view.App")
local Driver = require("Driver")
local globals = require("engine.host.globals")
local graphics = require("engine.graphics")
local lu = require("luaunit")
local support = require("support")
local ui = require("engine.ui.ui")

local function playing(test, options)
    return function()
        support.withFolder(function(dataDir)
            local driver = Driver(App, {
                dataDir = dataDir,
                seed = not (options or {}).title and 1 or nil,
                dev = (options or {}).dev,
            })
            test(driver, driver.app)
            driver.app:closeSession()
        end)
    end
end

TestView = {}

TestView.testOneKeyStartsAGameAndAnotherVisitContinuesIt = playing(function(driver, app)
    driver:key("Return", "Space", "Space")
    local hash = app.play.session.run:hash()
    lu.assertStrContains(driver:words(), "Depth 1: ")
    driver:key("Escape", "Up", "Up", "Return")
    lu.assertNil(app.play)
    driver:key("Return")
    lu.assertEquals({ app.play.session.run.turn, app.play.session.run:hash() }, { 2, hash })
end, { title = true })

TestView.testStepsGlideWithoutDelayingInput = playing(function(driver, app)
    local player = driver:stage("@.....").player
    driver:key("Right", "D", "Keypad 6")
    support.assertAt(player, 3, 0)
    local pose = app.play.animator:poseOf(player)
    lu.assertTrue(pose.x > 0 and pose.x < 3)
    driver:wait(10)
    lu.assertEquals(pose.x, 3)
end)

TestView.testTheLargeMapFollowsDot = playing(function(driver, app)
    local player = driver:stage("@" .. ("."):rep(30)).player
    for _ = 1, 25 do
        driver:key("Right")
    end
    driver:wait(10)
    lu.assertIs(app.play.map:tileAt(vec2(550, 350)), player:tile())
end)

TestView.testAPointerAloneCanPlay = playing(function(driver, app)
    local scenario = driver:stage("@t....", { t = "tonic" })
    app:hovered(900, 100)
    driver:wait(1)
    driver:click(1065, 85)
    support.assertAt(scenario.player, 1, 0)
    driver:wait(10)
    driver:click(app.play.map:toScreen(5, 0))
    driver:wait(30)
    support.assertAt(scenario.player, 5, 0)

    scenario.player.sheet.health = 1
    driver:click(28, 590)
    lu.assertEquals(scenario.player.sheet.health, 11)
    driver:clickOn("Sheet")
    lu.assertEquals(#app.screens, 2)
    driver:clickOn("Close")
    lu.assertEquals(#app.screens, 1)
end)

TestView.testAHeldKeyWalksUntilAMonsterAppears = playing(function(driver, app)
    local scenario = driver:stage("@" .. ("."):rep(14) .. "s", { s = "slime" })
    support.always(scenario:get("s"), support.Moves.stay)
    app:keyChanged("Right", true)
    driver:wait(180)
    support.assertAt(scenario.player, 8, 0)
end)

TestView.testMenusTakeNoTurn = playing(function(driver, app)
    local before = app.play.session.run:hash()
    driver:key("C", "Down", "Escape", "H", "Right", "Escape", "Escape", "Escape")
    lu.assertEquals({ #app.screens, app.play.session.run:hash() }, { 1, before })
end)

TestView.testAHitShows = playing(function(driver, app)
    driver:stage("@T", { T = "troll" })
    driver:key("Right")
    local words = require("engine.base.lists").find(app.play.animator.effects, function(effect)
        return effect.words and effect.words ~= ""
    end).words
    lu.assertTrue(words == "miss" or tonumber(words) < 0)
end)

TestView.testMessagesRiseAndGoByTurnsNotSeconds = playing(function(driver, app)
    local floater = app.play.floater
    driver:stage("@.")
    local older = floater.lines[1]
    floater:add("Newer")
    driver:wait(60)
    lu.assertTrue(older.y > floater.lines[1].y)
    globals.ElapsedTime = globals.ElapsedTime + 600
    lu.assertStrContains(driver:words(), "Newer")
    driver:key("Right", "Left", "Right", "Left", "Right")
    lu.assertNotStrContains(driver:words(), "Newer")
end)

TestView.testALongWalkIsOneTurnToTheCrawl = playing(function(driver, app)
    local player = driver:stage("@" .. ("."):rep(30)).player
    app.play.floater:add("Remember me")
    driver:key("X")
    driver:wait(90)
    lu.assertTrue(player:tile().x > 15)
    lu.assertStrContains(driver:words(), "Remember me")
end)

TestView.testTheArrowPadIsOnlyForAPointer = playing(function(driver, app)
    driver:stage("@.")
    local function hasArrows()
        driver:wait(1)
        app.buttons.pointer = vec2(1065, 85)
        return app.buttons:hit() ~= nil
    end
    lu.assertFalse(hasArrows())
    app:hovered(500, 300)
    lu.assertTrue(hasArrows())
    driver:key("Right")
    lu.assertFalse(hasArrows())
end)

TestView.testTheWheelZoomsAndARightClickLooks = playing(function(driver, app)
    local run = driver:stage("@..s.T", { s = "slime", T = "troll" }).run
    local cell = app.play.map.cell
    app:scrolled(1)
    driver:wait(1)
    lu.assertTrue(app.play.map.cell > cell)
    app:scrolled(-1)
    driver:wait(1)
    lu.assertEquals(app.play.map.cell, cell)
    app:rightClicked(app.play.map:toScreen(5, 0))
    lu.assertStrMatches(driver:words(), ".*Looking.*Troll.*")
    app:rightClicked(10, 300)
    lu.assertEquals({ #app.screens, run.turn }, { 1, 0 })
end)

TestView.testTheHudExplainsItself = playing(function(driver, app)
    driver:stage("@.")
    local places = { ["Resting heals her"] = { 100, 656 }, ["stop at any"] = { 30, 30 } }
    for words, place in pairs(places) do
        lu.assertNotStrContains(driver:words(), words)
        app:hovered(table.unpack(place))
        lu.assertStrContains(driver:words(), words)
    end
end)

function TestView.testABiggerWindowShowsMoreOfTheMap()
    local shown = {}
    for index, size in ipairs({ { 1100, 700 }, { 2200, 1400 } }) do
        Driver.inScene("@.", {}, function(_, app)
            local cell = app.play.map.cell
            shown[index] = { cells = ui.width / cell, points = cell * ui.scale }
        end, { width = size[1], height = size[2] })()
    end
    lu.assertTrue(shown[2].cells > 1.3 * shown[1].cells and shown[2].points > shown[1].points)
end

TestView.testTheTinyMapShowsOnlyWhatWasSeen = playing(function(driver)
    driver:stage("@" .. ("."):rep(19))
    driver:wait(1, true)
    local y = ui.height - 77
    lu.assertEquals({ graphics.readPixel(930, y) }, { 214, 200, 226 })
    lu.assertTrue(graphics.readPixel(1060, y) < 40)
end)

TestView.testTheEndScreenOffersAnotherGame = playing(function(driver, app)
    driver:stage("@L", { L = "dawn_lantern" })
    driver:key("Right")
    driver:wait(70)
    lu.assertStrContains(driver:words(), "Score 1000")
    driver:key("Space")
    lu.assertEquals(#app.screens, 2)
    driver:key("Return")
    lu.assertEquals({ app.play.session.run.turn, #app.screens }, { 0, 1 })
end)

TestView.testAnErrorShowsOverTheGameAndTheTurnIsUndone = playing(function(driver, app)
    local session = app.play.session
    support.steer(session.run.level:entities("monster")[1], function()
        error("on purpose")
    end)
    session:checkpoint()
    local before = session.run:hash()
    local reported = support.faultsOf(function()
        driver:key("Space")
    end)
    lu.assertEquals({ #reported, session.run:hash() }, { 1, before })
    lu.assertStrMatches(app:top().rows[1].text, "tests/lua/test_view.lua:%d+")
    lu.assertStrContains(app:top().rows[#app:top().rows - 1].text, "from scripts/")
    lu.assertStrContains(app:top().rows[#app:top().rows].text, "run-0001-error-")
    lu.assertEquals(app:top().menu.choices[2].label, "Save and quit")
end)

TestView.testTheConsoleOverlaysAndRewind = playing(function(driver, app)
    local session = app.play.session
    local before = session.run:hash()
    driver:key("F2", "F3", "F4", "F5", "F6", "`")
    app:typed('spawn("troll")x')
    driver:key("Backspace", "Return", "Escape", "Space")
    lu.assertEquals({ #session.run.level:entities("troll"), session.run.turn }, { 1, 1 })
    local after = session.run:hash()
    driver:key("F7", "F8")
    lu.assertEquals(session.run:hash(), after)
    driver:key("F7", "F7")
    lu.assertEquals(session.run:hash(), before)
end, { dev = true })

TestView.testTheParameterPanelSetsAGlobal = playing(function(driver)
    local parameters, own = require("engine.base.parameter"), {}
    local parameter = parameters.libraryFor(own)
    parameter.integer("Boldness", 0, 10, 2)
    parameter.boolean("Shy")
    parameter.color("Skin")
    parameter.watch("Boldness * 2")
    driver:key("F6")
    driver:click(968, 488)
    driver:click(968, 448)
    driver:click(861, 408)
    lu.assertEquals({ own.Boldness, own.Shy, own.Skin.r }, { 5, true, 1 })
    lu.assertEquals(parameters.get(parameters.controls[4]), 10)
    parameters.controls = {}
end, { dev = true })

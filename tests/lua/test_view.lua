-- The window's game, driven by keys and touches with no display.
local App = require("dungeon.view.App")
local Driver = require("Driver")
local graphics = require("engine.graphics")
local lu = require("luaunit")
local support = require("support")
local ui = require("interface.ui")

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
    driver:click(1060, 100)
    support.assertAt(scenario.player, 1, 0)
    driver:wait(10)
    driver:click(app.play.map:toScreen(5, 0))
    driver:wait(30)
    support.assertAt(scenario.player, 5, 0)

    scenario.player.sheet.health = 1
    driver:click(36, 558)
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
    local words = require("lib.lists").find(app.play.animator.effects, function(effect)
        return effect.words and effect.words ~= ""
    end).words
    lu.assertTrue(words == "miss" or tonumber(words) < 0)
end)

TestView.testMessagesRiseAndFloatAway = playing(function(driver, app)
    local floater = app.play.floater
    driver:wait(60)
    local older = floater.lines[1]
    floater:add("Newer")
    driver:wait(60)
    lu.assertTrue(older.y > floater.lines[1].y)
    driver:wait(1100)
    lu.assertEquals(floater.lines, {})
end)

TestView.testTheTinyMapShowsOnlyWhatWasSeen = playing(function(driver)
    driver:stage("@" .. ("."):rep(19))
    driver:wait(1, true)
    local y = ui.height - 100
    lu.assertEquals({ graphics.readPixel(905, y) }, { 214, 200, 226 })
    lu.assertTrue(graphics.readPixel(1050, y) < 40)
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
    lu.assertStrContains(app:top().rows[#app:top().rows].text, "run-0001.recording")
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
    local parameters, own = require("codea.parameter"), {}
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

local App = require("games.dungeon.view.App")
local AsteroidsApp = require("games.asteroids.view.App")
local CharacterSheet = require("games.dungeon.rules.CharacterSheet")
local Driver = require("Driver")
local Fault = require("engine.base.Fault")
local Recording = require("engine.recording.Recording")
local Viewer = require("engine.ui.Viewer")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local screenshots = require("screenshots")
local support = require("support")

local assertShows = screenshots.assertShows

local ROOM = [[
    #########
    #..s..C.#
    #.k@..t.#
    #....22>#
    #########
]]
local LEGEND = { s = "slime", C = "chest", k = "key", t = "tonic", [">"] = "way_down" }

local function onTitle(test)
    return function()
        support.withFolder(function(dataDir)
            local options = { dataDir = dataDir, isShrunk = true }
            local driver = Driver(App, options, screenshots.WIDTH, screenshots.HEIGHT)
            test(driver, driver.app)
            driver.app:closing()
        end)
    end
end

-- A drawn room, so that no change to the levels or the hints changes a picture.
local function inRoom(test)
    return onTitle(function(driver, app)
        app:startRun({ seed = 1 })
        app.play.floater.lines = {}
        local scenario = driver:stage(ROOM, LEGEND)
        local slime = scenario:get("s")
        support.always(slime, support.Moves.stay)
        scenario.level.layout = "halls"
        slime.sheet = CharacterSheet(12, 5, 4)
        facade.assign(slime, { description = "A slime for the picture." })
        scenario:connect(4, 1, "east", "locked_door")
        scenario.player:receive("sword")
        driver:key("Left")
        app.play.floater.lines = lists.filter(app.play.floater.lines, function(entry)
            return entry.tone ~= "hint"
        end)
        test(driver, app, scenario)
    end)
end

TestScreens = {}

TestScreens.testTitle = onTitle(function(driver)
    assertShows(driver, "title", "Undercroft", "New story game")
end)

TestScreens.testPlay = inRoom(function(driver)
    assertShows(driver, "play", "Depth 1", "20 / 20", "Dot takes the key.")
end)

TestScreens.testSheet = inRoom(function(driver)
    driver:key("C")
    assertShows(driver, "sheet", "Key", "Strength")
end)

TestScreens.testHelp = inRoom(function(driver)
    driver:key("H")
    assertShows(driver, "help", "Explore")
end)

TestScreens.testPause = inRoom(function(driver)
    driver:key("Escape")
    assertShows(driver, "pause", "Paused", "Save and quit")
end)

TestScreens.testEnding = inRoom(function(driver, app, scenario)
    scenario.run:finish("lost", "the Pink Slime")
    app.play:show({})
    assertShows(driver, "ending", "defeated by the Pink Slime", "Seed 1")
end)

TestScreens.testWinning = inRoom(function(driver, app, scenario)
    scenario.run:finish("won")
    app.play:show({})
    driver:wait(300)
    assertShows(driver, "morning", "Good morning!", "roosters")
end)

TestScreens.testLooking = inRoom(function(driver)
    driver:key("L")
    assertShows(driver, "look", "Pink Slime", "Dot wins")
end)

TestScreens.testAimingAmongMarks = inRoom(function(driver, _, scenario)
    scenario.player:receive("dart", 3)
    scenario.player:addStatus("poisoned", 5)
    driver.app.play:show(scenario.run:happen(function()
        scenario:get("s"):threaten({ scenario.player:tile(), scenario.level:tile(2, 3) })
    end))
    scenario:get("t").price = 25
    driver:key("3")
    assertShows(driver, "aim", "Aiming the dart", "Poisoned (5)", "25")
end)

TestScreens.testMap = inRoom(function(driver)
    driver:key("M", "Right")
    assertShows(driver, "map", "walks there")
end)

TestScreens.testJournal = inRoom(function(driver, app)
    app.play.floater.history = {}
    for _, tone in ipairs({ "good", "bad", "quiet", "loud", "speech", "hint" }) do
        app.play.floater:add("A message in the tone " .. tone, tone)
    end
    driver:key("J")
    assertShows(driver, "journal", "the tone speech", "Quests")
end)

TestScreens.testSettings = onTitle(function(driver)
    driver:clickOn("Settings")
    assertShows(driver, "settings", "Volume", "Reduced motion")
end)

TestScreens.testKeys = onTitle(function(driver)
    driver:clickOn("Settings", "Keys")
    assertShows(driver, "keys", "Explore", "Pad X")
end)

TestScreens.testFault = inRoom(function(driver, app)
    local place = { file = "scripts/examples/template/mod.lua", line = 3 }
    support.faultsOf(function()
        app:showFaults("A script failed", { Fault("on purpose", place) })
    end)
    assertShows(driver, "fault", "template/mod.lua:3", "on purpose")
end)

TestScreens.testReplay = inRoom(function(_, app)
    local session = app.play.session
    local snapshot = "undercroft-recording 1\nrelease 0.0.1\nseed 1\n0 0123456789abcdef !state %s"
    local text = snapshot:format(require("engine.base.hex").encode(session.capture:bytes()))
    text = text .. "\n1 0123456789abcdef wait"
    local options = { recording = Recording(text, "run"), headless = true, isShrunk = true }
    options.dataDir = app.options.dataDir
    local driver = Driver(Viewer, options, screenshots.WIDTH, screenshots.HEIGHT)
    assertShows(driver, "replay", "Faster", "Turn 2 differs", "Undercroft 0.0.1")
end)

local function inSpace(test)
    return function()
        support.withFolder(function(dataDir)
            local options = { dataDir = dataDir, headless = true, isShrunk = true }
            local driver = Driver(AsteroidsApp, options, screenshots.WIDTH, screenshots.HEIGHT)
            test(driver, driver.app)
            driver.app:closing()
        end)
    end
end

TestScreens.testAttractMode = inSpace(function(driver)
    assertShows(driver, "attract", "ASTEROIDS", "Play")
end)

TestScreens.testAsteroids = inSpace(function(driver, app)
    app:startGame(3)
    app:keyChanged("Space", true)
    app:keyChanged("Up", true)
    assertShows(driver, "asteroids", "Wave 1", "Fire")
end)

TestScreens.testAMissingMonsterWouldBeNoticed = inRoom(function(driver, _, scenario)
    scenario:get("s"):remove()
    screenshots.take(driver)
    local strays = screenshots.straysFrom("play")
    lu.assertTrue(strays > screenshots.MOST_STRAYS, strays)
end)

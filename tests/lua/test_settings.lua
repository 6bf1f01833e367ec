local Driver = require("Driver")
local keys = require("games.dungeon.view.keys")
local lu = require("luaunit")
local settings = require("engine.ui.settings")
local speaker = require("engine.ui.speaker")
local storage = require("engine.storage")
local support = require("support")

local function withFile(text, test)
    return Driver.onTitle(test, { settings = text })
end

local function reopen(dataDir)
    settings.open(dataDir .. "/elsewhere")
    settings.open(dataDir)
end

TestSettings = {}

TestSettings.testFormat1AlwaysOpens = withFile(
    support.read("tests/fixtures/settings-1.txt"),
    function()
        lu.assertEquals(settings.values, {
            volume = 50,
            music = 80,
            zoom = 150,
            ["text-size"] = 112,
            fullscreen = true,
            ["reduced-motion"] = true,
        })
        lu.assertEquals(speaker.volume, 0.25)
        lu.assertEquals({ keys.inPlay("Q"), keys.inPlay("Pad Y") }, { "explore", "rest" })
        lu.assertNil(keys.inPlay("X"))
    end
)

TestSettings.testAnEditedFileIsReadLenientlyAndItsOtherLinesKept = withFile(
    "\u{FEFF}Volume = 40%\r\n\r\n  ZOOM\t9000\r\nfullscreen Yes\r\nmusic loud\r\nKEY q Rest\r\n",
    function(driver, _, dataDir)
        driver:clickOn("Settings")
        driver:key("Right")
        reopen(dataDir)
        local values = settings.values
        lu.assertEquals({ values.volume, values.zoom, values.fullscreen }, { 50, 200, true })
        lu.assertEquals(keys.inPlay("Q"), "rest")
        lu.assertStrContains(support.read(dataDir .. "/settings.txt"), "\nmusic loud\n")
    end
)

local TYPED = [[
volume = "40"   # quiet
zoom 80; small
fullscreen 0 -- not here
key = Q rest
key E = 'rest' // twice
key: ; : rest ; a key that is a comment's mark
key = rest
key Enter rest
]]

TestSettings.testSignsQuotesAndCommentsDoNotMatter = withFile(TYPED, function(_, _, dataDir)
    for _ = 1, 2 do
        lu.assertEquals({ settings.values.volume, settings.values.zoom }, { 40, 80 })
        lu.assertEquals(
            settings.keys,
            { Q = "rest", E = "rest", [";"] = "rest", ["="] = "rest", Return = "rest" }
        )
        lu.assertNil(settings.save())
        reopen(dataDir)
    end
    lu.assertStrContains(support.read(dataDir .. "/settings.txt"), "\nvolume 40 # quiet\n")
end)

TestSettings.testANewerFileIsLeftAlone = withFile(
    "undercroft-settings 2\n",
    function(driver, _, dataDir)
        driver:clickOn("Settings", "Reduced motion")
        lu.assertStrMatches(driver:words(), ".*Not saved.*newer.*")
        lu.assertEquals(support.read(dataDir .. "/settings.txt"), "undercroft-settings 2\n")
    end
)

TestSettings.testAChangeThatCannotBeSavedHoldsAndSaysSo = Driver.onTitle(
    function(driver, _, dataDir)
        assert(storage.makeFolder(dataDir .. "/settings.txt"))
        driver:clickOn("Settings", "Reduced motion")
        lu.assertStrContains(driver:words(), "Not saved")
        lu.assertTrue(settings.isStill())
    end
)

TestSettings.testScoresThatCannotBeReadSayWhy = Driver.onTitle(function(driver, _, dataDir)
    assert(storage.makeFolder(dataDir .. "/dungeon-scores.txt"))
    driver:clickOn("Scores and")
    lu.assertStrContains(driver:words(), "dungeon-scores.txt: Is a directory")
end)

TestSettings.testAKeyIsReboundAndShownEverywhere = Driver.onTitle(function(driver, app, dataDir)
    driver:clickOn("Settings", "Keys", "Wait")
    app:keyChanged("Return", true, true)
    driver:key("Y")
    reopen(dataDir)
    app:startRun({ seed = 1 })
    local run = driver:stage("@..").run
    driver:key("Space", "Y")
    lu.assertEquals(run.turn, 1)
    driver:key("H")
    lu.assertStrContains(driver:words(), "Y\nWait a turn")
end)

TestSettings.testATakenKeyIsSwappedAndTheUsualOnesComeBack = Driver.onTitle(function(driver)
    driver:clickOn("Settings", "Keys", "Rest")
    driver:key("M")
    driver:clickOn("Rest")
    driver:key("Escape")
    lu.assertEquals({ keys.inPlay("M"), keys.inPlay("R") }, { "rest", "map" })
    driver:clickOn("Put back")
    lu.assertEquals({ keys.inPlay("M"), keys.inPlay("R") }, { "map", "rest" })
end)

TestSettings.testNoRebindingLocksTheMenus = withFile(
    "key Return rest\nkey Escape rest\nkey Down none\n",
    function(driver, app)
        driver:key("Down", "Return", "Escape")
        lu.assertEquals(app.play.session.run.mode, "iron")
        lu.assertStrContains(driver:words(), "Paused")
    end
)

TestSettings.testReducedMotionStepsAtOnce = Driver.inScene("@..", {}, function(driver, app, scene)
    driver:key("Right")
    lu.assertEquals(app.play.animator:poseOf(scene.player).x, 1)
end, { settings = "reduced-motion on" })

TestSettings.testZoomingEnlargesTheCells = Driver.inScene("@..", {}, function(driver, app)
    local before = app.play.map.cell
    driver:key("=")
    lu.assertAlmostEquals(app.play.map.cell / before, 1.25, 0.05)
end)

-- Every screen of both games, reached by a finger alone on phones and tablets.
local AsteroidsApp = require("games.asteroids.view.App")
local Driver = require("Driver")
local Edition = require("engine.recording.Edition")
local Fault = require("engine.base.Fault")
local HighScores = require("engine.state.HighScores")
local Recording = require("engine.recording.Recording")
local Viewer = require("engine.ui.Viewer")
local describe = require("games.dungeon.view.describe")
local fitting = require("fitting")
local lu = require("luaunit")
local support = require("support")
local ui = require("engine.ui.ui")

-- Width, height and text size.
local DEVICES = {
    { 390, 844, 100 },
    { 844, 390, 100 },
    { 390, 664, 100 },
    { 844, 340, 100 },
    { 360, 640, 125 },
    { 640, 360, 125 },
    { 820, 1180, 100 },
    { 1180, 820, 100 },
}

local ROOM = [[
    ###########
    #..s...C..#
    #.........#
    #.B@..t..W#
    #.......>.#
    ###########
]]
local LEGEND = { s = "slime", C = "chest", B = "barrel", t = "tonic", W = "warden" }
LEGEND[">"] = "way_down"

local function tourTitle(driver, app, check)
    driver:tap(1, 1)
    check("title")
    app.outset.challenge = 10
    driver:tapOn("Playing as")
    check("heroes")
    driver:tapOn("Nan")
    check("challenges")
    driver:tapOn("No challenge", "Scores and")
    check("scores")
    driver:tapOn("Close", "Settings")
    check("settings")
    driver:tapOn("Keys")
    check("keys")
    driver:tapOn("Zoom out")
    check("rebind")
    driver:tapOn("Cancel", "Back", "Back", "Help")
    check("help")
    driver:tapOn("Close", "Mods")
    check("mods")
    driver:tapOn("Back")
    for _ = 1, 2 do
        app:startRun({ seed = 1234567890 })
        check("start")
        driver:tapOn("Menu", "Save and go")
    end
    check("title-full")
    driver:tapOn("Other unfinished")
    check("runs")
    driver:tapOn("Back", "Saves and")
    check("files")
    driver:tapOn("Run 1")
    check("file")
    driver:tapOn("Back", "Back")
    local place = { file = "scripts/examples/template/mod.lua", line = 3 }
    support.faultsOf(function()
        app:showFaults(
            "Something is wrong",
            { Fault(("on purpose "):rep(30) .. ("a/path/"):rep(30), place) }
        )
    end)
    check("fault")
    driver:tapOn("Close")
    lu.assertEquals(#app.screens, 1)
end

local function tourMap(driver, app, check)
    driver:tapOn("Look")
    check("look")
    driver:tapOn("Done", "Shove")
    check("shove")
    driver:tapOn("Cancel")
    app.play:press("pocket 1")
    check("aim")
    driver:tapOn("Cancel")
    app.play:order("shove west", true)
    check("confirm")
    driver:tapOn("Cancel")
    app.play:press("map")
    check("map")
    driver:tapOn("Close")
end

local function tourDialogs(driver, app, check)
    driver:tapOn("Lamp")
    check("lamp")
    driver:tapOn("Leave it", "Ability")
    check("abilities")
    driver:tapOn("Back", "Sheet")
    check("sheet-full")
    for _ = 2, #app:top().stacks do
        app:top():press("east")
        fitting.assertWordsFit(driver)
    end
    driver:tapOn("Close", "Menu")
    check("pause")
    driver:tapOn("Other actions")
    check("actions")
    driver:tapOn("Back")
    app:command("journal")
    for _, tab in ipairs({ "Messages", "Quests", "Lessons", "Bestiary" }) do
        driver:tapOn(tab)
        check(tab:lower())
    end
    driver:tapOn("Close")
end

local function finish(driver, result)
    local run = driver.app.play.session.run
    driver.app.play:show(run:happen(function()
        run:finish(result, "the Pink Slime")
    end))
    driver:wait(60)
end

local function tourGame(driver, app, check)
    app:startRun({ seed = 1 })
    driver:stage("B@W", { B = "bailiff", W = "widow" })
    driver:tap(driver:placeOfCell(0, 0))
    driver:wait(10)
    driver:tap(driver:placeOfCell(2, 0))
    check("conversation")
    driver:tapOn("Later")
    local scenario = driver:stage(ROOM, LEGEND)
    for _, kind in ipairs({ "dart", "tonic", "sword" }) do
        scenario.player:receive(kind)
    end
    tourMap(driver, app, check)
    driver:tapOn("Sheet")
    check("sheet")
    driver:tapOn("Close")
    app.play:show(scenario.run:happen(function()
        scenario.run.choices:offer("lesson", { depth = 2 })
    end))
    check("choice")
    driver:tapOn("Later")
    fitting.crowd(app, scenario)
    driver:wait(30)
    check("crowded")
    tourDialogs(driver, app, check)
    finish(driver, "won")
    check("won")
    app:startRun({ seed = 1, mode = "iron" })
    driver:tapOn("Rest", "Explore")
    driver:wait(30)
    finish(driver, "lost")
    check("lost")
    driver:tapOn("The last turns")
    check("last-turns")
    driver:tapOn("Done", "Title screen", "Scores and", "Iron")
    check("scores-full")
    driver:tapOn("History")
    check("history")
end

local function tourSpace(driver, app, check)
    driver:tap(1, 1)
    lu.assertStrContains(driver:words(), "High scores")
    check("attract")
    driver:tapOn("Play")
    app.play.recorded.run:award(123450)
    driver:wait(30)
    check("asteroids")
    driver:tapOn("Pause")
    check("asteroids-pause")
    driver:tapOn("End this game", "Recordings")
    check("recordings")
    driver:tapOn("Back")
    lu.assertEquals(#app.screens, 1)
end

local function touring(tour, setup)
    return fitting.inPage(Driver.onTitle(function(driver, app)
        fitting.assertTourSuitsFingers(driver, function(check)
            tour(driver, app, check)
        end)
    end, setup))
end

local function touringSpace(setup)
    return fitting.inPage(function()
        support.withFolder(function(dataDir)
            assert(require("engine.storage").makeFolder(dataDir))
            for score = 1, 6 do
                HighScores(dataDir, "asteroids"):add("standard", score * 20000, 1, "wave 12")
            end
            local options = { dataDir = dataDir, headless = true, density = setup.density }
            local driver = Driver(AsteroidsApp, options, setup.width, setup.height)
            fitting.assertTourSuitsFingers(driver, function(check)
                tourSpace(driver, driver.app, check)
            end)
        end)
    end)
end

local editions = {}

local function watching(file, name, setup)
    return function()
        local recording = Recording.read("tests/fixtures/releases/0.1.0/recordings/" .. file)
        local game = recording.facts.game
        if not editions[game] then
            editions[game] = Edition(Edition.FIRST):game(game)
            editions[game].library:load({ mods = {}, installedIds = {} })
        end
        local options = { recording = recording, rules = editions[game], turn = 30 }
        options.headless, options.gameBehind, options.density = true, game, setup.density
        local driver = Driver(Viewer, options, setup.width, setup.height)
        driver:tap(1, 1)
        driver:tapOn("Step")
        lu.assertEquals(driver.app.replay.playback.number, 31)
        fitting.assertTourSuitsFingers(driver, function(check)
            check(name)
        end)
    end
end

local function tourReplay(driver, app, check)
    app:startRun({ seed = 1 })
    driver:key("Space", "Space", "Space")
    local path = app.play.session.recorder.path
    app:closeSession()
    local text = support.read(path):gsub("\n2 %x+", "\n2 0123456789abcdef")
    local options = { recording = Recording(text, "run"), headless = true, gameBehind = "dungeon" }
    options.dataDir = app.options.dataDir
    driver.app = Viewer(options, { faults = {}, rules = require("games.dungeon.game") })
    driver:tap(1, 1)
    driver:wait(40)
    check("replay")
end

TestPhones = {}

for _, device in ipairs(DEVICES) do
    local width, height, textSize = table.unpack(device)
    local setup = { width = width, height = height, density = os.getenv("SHOTS") and 2 }
    setup.settings = "reduced-motion on\ntext-size " .. textSize
    local size = ("At%dx%d"):format(width, height)
    TestPhones["testTheTitle" .. size] = touring(tourTitle, setup)
    TestPhones["testTheDungeon" .. size] = touring(tourGame, setup)
    TestPhones["testAsteroids" .. size] = touringSpace(setup)
    TestPhones["testAReplay" .. size] = touring(tourReplay, setup)
    TestPhones["testAnOldReplay" .. size] = watching("won.recording", "old-replay", setup)
    TestPhones["testAnOldFlight" .. size] = watching("asteroids.recording", "old-flight", setup)
end

TestPhones.testEachFlawWouldBeNoticed = Driver.onTitle(function(driver, app)
    local Flawed = class()
    function Flawed:draw()
        app.buttons:add(ui.area(10, 10, 43, 44), print)
        app.buttons:labelled(ui.area(40, 40, 44, 44), "Unabridged", print)
        app.buttons:add(ui.area(360, 200, 44, 44), print)
        ui.label("Tiny", 100, 300, { size = 11 })
        ui.label("Astray", 380, 400, {})
        ui.label("Over", 100, 302, {})
    end
    app:open(Flawed())
    lu.assertEquals(fitting.flawsOf(driver), {
        "the button at 10, 10 is too small",
        "'Unabridged' is cut short",
        "'Tiny' is too small",
        "'Tiny' overlaps 'Over'",
        "'Astray' leaves the window",
        "the button at 10, 10 overlaps the button at 40, 40",
        "the button at 360, 200 leaves the window",
    })
end, { width = 390, height = 844 })

TestPhones.testASignNearTheEdgeStaysAboveItsWay = Driver.inScene(
    "........\n@...>...\n........",
    { [">"] = { "way_down", destination = "oil_store" } },
    function(driver, _, scenario)
        local way = scenario:get(">")
        local sign = driver:find((describe.destination(way)))
        local _, y = driver:placeOfCell(way:tile().x, way:tile().y)
        fitting.photograph(driver, "sign")
        lu.assertTrue(sign.y > y + 20 and sign.x + sign.width / 2 <= ui.width)
    end,
    { width = 390, height = 844 }
)

-- What the game offers in a browser: its files, and runs as links.
local AsteroidsApp = require("games.asteroids.view.App")
local Driver = require("Driver")
local Fault = require("engine.base.Fault")
local Recording = require("engine.recording.Recording")
local fitting = require("fitting")
local frame = require("engine.ui.frame")
local lu = require("luaunit")
local support = require("support")

local PHONE = { width = 360, height = 640 }

local function inPage(test, query, setup)
    return fitting.inPage(function(asked)
        Driver.onTitle(function(driver, app, dataDir)
            test(driver, app, asked, dataDir)
        end, setup)()
    end, query)
end

---Returns the run's hash.
local function playThreeTurns(driver, app)
    app:startRun({ seed = 5 })
    driver:key("Space", "Space", "Space")
    local hash = app.play.session.run:hash()
    app:showTitle()
    return hash
end

local function takeWatched()
    local game, recording = frame.nextGame, frame.nextRecording
    frame.isQuitting, frame.nextGame, frame.nextRecording = false, nil, nil
    return game, recording
end

TestPage = {}

TestPage.testNothingOffersToQuitOrToFixAFile = inPage(function(driver, app)
    lu.assertNotStrContains(driver:words(), "Quit")
    app:startRun({ seed = 1 })
    driver:key("Escape")
    lu.assertNotStrContains(driver:words(), "quit")
    support.faultsOf(function()
        app:showFaults("Failed", { Fault("on purpose", { file = "mod.lua", line = 1 }) })
    end)
    lu.assertStrMatches(driver:words(), "mod.lua:1\non purpose.*Close")
    lu.assertNotStrContains(driver:words(), "Save a")
end)

TestPage.testADownloadedSaveGoesOnAsANewRun = inPage(function(driver, app, asked, dataDir)
    local hash = playThreeTurns(driver, app)
    driver:clickOn("Saves and", "Run 1: unfinished", "Download the save")
    lu.assertEquals({ asked[1][1], asked[1][2] }, { "download", "run-0001.save" })
    support.write(dataDir .. "/given.save", asked[1][3])
    app:dropped(dataDir .. "/given.save")
    lu.assertEquals({ #app.screens, app.play.session.run:hash() }, { 1, hash })
    driver:key("Space")
    app:showTitle()
    local runs = app.folder:unfinished()
    lu.assertEquals({ runs[1].number, runs[1].summary.turn, runs[2].summary.turn }, { 2, "4", "3" })
end)

TestPage.testADownloadedRecordingIsWatched = inPage(function(driver, app, asked, dataDir)
    playThreeTurns(driver, app)
    driver:clickOn("Saves and", "Run 1", "Download the recording")
    lu.assertEquals(asked[1][2], "run-0001.recording")
    lu.assertEquals(Recording(asked[1][3], "given").last.number, 3)
    support.write(dataDir .. "/given.recording", asked[1][3])
    app:dropped(dataDir .. "/given.recording")
    local game, recording = takeWatched()
    lu.assertEquals({ game, recording.last.number }, { "dungeon", 3 })
    driver:clickOn("Watch it")
    lu.assertStrContains(select(2, takeWatched()).path, "run-0001.recording")
end)

TestPage.testADamagedFileIsRefusedAndLeavesNoRun = inPage(function(driver, app, _, dataDir)
    playThreeTurns(driver, app)
    for name, title in pairs({ save = "That was not opened", recording = "That cannot be" }) do
        support.write(dataDir .. "/given." .. name, "scribble")
        support.faultsOf(function()
            app:dropped(dataDir .. "/given." .. name)
        end)
        lu.assertStrContains(driver:words(), title)
    end
    lu.assertEquals({ #app.folder:runs(), frame.nextRecording }, { 1 })
end)

TestPage.testAFileIsAskedForByKeysPadOrFinger = inPage(function(driver, _, asked)
    driver:tapOn("Saves and", "Open a file", "Back", "Mods", "Add a zip")
    driver:key("Return", "Down", "Pad A")
    lu.assertEquals(
        asked,
        { { "chooseFile" }, { "chooseFile" }, { "chooseFile" }, { "chooseFile" } }
    )
end)

TestPage.testFullscreenIsAskedForAndNotStored = inPage(function(driver, _, asked)
    driver:tapOn("Settings", "Switch fullscreen")
    lu.assertEquals(asked, { { "switchFullscreen" } })
    lu.assertNotStrContains(driver:words(), "Fullscreen")
end)

TestPage.testAsteroidsHandsOutItsRecordings = fitting.inPage(function(asked)
    support.withFolder(function(dataDir)
        local driver = Driver(AsteroidsApp, { dataDir = dataDir, seed = 1 })
        driver:wait(5)
        driver:clickOn("Pause", "End this game", "Recordings", "Run 1", "Download")
        lu.assertEquals(Recording(asked[1][3], "given").facts.game, "asteroids")
    end)
end)

TestPage.testACopiedLinkStartsTheSameRun = function()
    local query, hash = {}, nil
    inPage(function(driver, app, asked)
        local hero = require("games.dungeon.rules.campaign").heroes()[2]
        app:startRun({ seed = 77, mode = "iron", hero = hero.id, challenge = 2 })
        local run = app.play.session.run
        hash = run:hash()
        app.play:show(run:happen(function()
            run:finish("lost", "the Pink Slime")
        end))
        driver:wait(60)
        driver:clickOn("Copy a link")
        lu.assertEquals(asked, { { "copyLink", "seed=77&hero=hob&mode=iron&challenge=2" } })
        for word in asked[1][2]:gmatch("[^&=]+") do
            table.insert(query, word)
        end
    end)()
    inPage(function(driver, app)
        lu.assertStrContains(driver:words(), "Seed 77, as Hob, in iron mode, at challenge 2.")
        fitting.photograph(driver, "link")
        lu.assertEquals(fitting.flawsOf(driver), {})
        driver:tapOn("Start this run")
        lu.assertEquals(app.play.session.run:hash(), hash)
    end, query, PHONE)()
end

TestPage.testALinkCanBeDeclined = inPage(function(driver, app)
    driver:clickOn("Not now")
    lu.assertEquals({ #app.screens, #app.folder:runs() }, { 1, 0 })
end, { "seed", "3" })

TestPage.testAnAddressWithoutASeedAsksNothing = inPage(function(_, app)
    lu.assertEquals(#app.screens, 1)
end, { "from", "elsewhere" })

local FAULTY_LINKS = {
    { "Its seed, '-1', is not", "seed", "-1" },
    { "Its seed, '', is not", "seed", "" },
    { "is not a whole number", "seed", ("9"):rep(500) },
    { "Its mode, 'daily'", "seed", "1", "mode", "daily" },
    { "no hero 'slime'", "seed", "1", "hero", "slime" },
    { "no challenge '999'", "seed", "1", "challenge", "999" },
    { "the campaign 'other:game'", "seed", "1", "campaign", "other:game" },
    { "no hero '<b>%s{hero}</b>'", "seed", "1", "hero", "<b>%s{hero}</b>" },
    { "no hero '\u{FFFD}[2J\u{FFFD}'", "seed", "1", "hero", "\27[2J\255" },
    { "no hero 'a b'", "seed", "1", "hero", "a" .. ("\n"):rep(70) .. "b" },
}

function TestPage.testAFaultyLinkSaysWhyAsPlainTextAndStartsNothing()
    for _, link in ipairs(FAULTY_LINKS) do
        inPage(function(driver, app)
            lu.assertStrContains(driver:words(), link[1])
            lu.assertEquals(fitting.flawsOf(driver), {})
            driver:key("Return")
            lu.assertEquals({ #app.screens, #app.folder:runs() }, { 1, 0 })
        end, { table.unpack(link, 2) }, PHONE)()
    end
end

local Driver = require("Driver")
local Recording = require("engine.recording.Recording")
local SaveFolder = require("games.dungeon.saves.SaveFolder")
local Session = require("games.dungeon.saves.Session")
local Viewer = require("engine.ui.Viewer")
local frame = require("engine.ui.frame")
local lu = require("luaunit")
local support = require("support")

local TURNS = 130
local STEPS = { "north", "east", "east", "south", "wait", "west", "north" }

local text, hashes

TestViewer = {}

local function recordOnce()
    support.withFolder(function(dataDir)
        local session = assert(Session.start(SaveFolder(dataDir), { seed = 7 }))
        hashes = { [0] = session.run:hash() }
        for turn = 1, TURNS do
            session:perform(STEPS[turn % #STEPS + 1])
            hashes[turn] = session.run:hash()
        end
        session:close()
        text = support.read(session.recorder.path)
    end)
end

local function viewing(turn, edit)
    if not text then
        recordOnce()
    end
    local recording = Recording(edit and edit(text) or text, "run")
    local driver = Driver(Viewer, { recording = recording, turn = turn, headless = true })
    return driver, driver.app.replay
end

local function assertAtTurn(replay, turn, firstToDiffer)
    local playback = replay.playback
    lu.assertEquals({ playback.number, playback.run:hash() }, { turn, hashes[turn] })
    lu.assertEquals(playback.divergence and playback.divergence.entry.number, firstToDiffer)
end

function TestViewer.testItPlaysAtASpeedThatCanBeChangedAndPauses()
    local driver, replay = viewing()
    driver:wait(60)
    assertAtTurn(replay, 8)
    driver:key("Space", "Up", "Up")
    driver:wait(30)
    assertAtTurn(replay, 8)
    driver:key("Space")
    driver:wait(29)
    assertAtTurn(replay, 24)
end

function TestViewer.testItStepsBothWays()
    local driver, replay = viewing(60)
    assertAtTurn(replay, 60)
    driver:key("Right", "Right")
    assertAtTurn(replay, 62)
    driver:key("Left", "Left", "Left")
    assertAtTurn(replay, 59)
end

function TestViewer.testItSeeksByKeyAndByPointer()
    local driver, replay = viewing(0)
    driver:key("End", "Right")
    assertAtTurn(replay, TURNS)
    driver:key("PageUp")
    assertAtTurn(replay, TURNS - 80)
    driver:key("Home", "Left")
    assertAtTurn(replay, 0)
    driver:click(550, replay.track.y)
    assertAtTurn(replay, TURNS // 2)
end

function TestViewer.testAFingerSlidesAlongTheTrackAndLeaves()
    local driver, replay = viewing(0)
    driver.app.options.gameBehind = "dungeon"
    driver:tap(1, 400)
    local track = replay.track
    driver:drag(track.x, track.y, track.width / 2, 80)
    assertAtTurn(replay, TURNS // 2)
    driver:tapOn("Leave")
    local nextGame = frame.nextGame
    frame.isQuitting, frame.nextGame = false, nil
    lu.assertEquals(nextGame, "dungeon")
end

function TestViewer.testASeekThatTakesSeveralFramesLeavesNobodyDrawnInTheWrongPlace()
    local driver, replay = viewing(0)
    replay.target = 20
    driver:wait(1)
    replay.target = 23
    driver:wait(20)
    assertAtTurn(replay, 23)
    local player = replay.playback.run.player
    local pose = replay.stage.animator:poseOf(player)
    lu.assertEquals({ pose.x, pose.y }, { player:tile().x, player:tile().y })
end

function TestViewer.testItPausesWhereTheGameFirstDiffers()
    local driver, replay = viewing(nil, function(clean)
        return (clean:gsub("\n5 %x+", "\n5 0123456789abcdef"))
    end)
    driver:wait(90)
    assertAtTurn(replay, 5, 5)
    driver:key("End", "D")
    assertAtTurn(replay, 5, 5)
end

function TestViewer.testItStopsAtACommandThatCannotBeGiven()
    local driver, replay = viewing(0, function(clean)
        return (clean:gsub("(\n5 %x+) %a+", "%1 dance"))
    end)
    local faults = support.faultsOf(function()
        driver:key("End")
    end)
    assertAtTurn(replay, 4, 5)
    lu.assertStrContains(tostring(faults[1]), "unknown command 'dance'")
    driver:key("Escape", "Left")
    assertAtTurn(replay, 3, 5)
end

local SaveFolder = require("games.dungeon.saves.SaveFolder")
local Session = require("games.dungeon.saves.Session")
local facade = require("engine.mods.facade")
local lu = require("luaunit")
local storage = require("engine.storage")
local support = require("support")

local read, write = support.read, support.write
local WALK = { "north", "east", "east", "south", "wait", "west", "north" }

TestSaving = {}

local function walk(session)
    for _, command in ipairs(WALK) do
        assert(session:perform(command))
    end
end

---Runs a test on a session that has walked a little.
local function withRun(test)
    return function()
        support.withFolder(function(dataDir)
            local folder = SaveFolder(dataDir)
            local session = assert(Session.start(folder, { seed = 7 }))
            walk(session)
            test(session, dataDir .. "/runs/run-0001", folder)
        end)
    end
end

local function kill(session)
    session.recorder:close()
end

local function assertRefused(stem, mention)
    local save, recording = read(stem .. ".save"), read(stem .. ".recording")
    local session, fault = Session.resume(stem)
    lu.assertNil(session)
    lu.assertStrContains(tostring(fault), mention)
    lu.assertTrue(read(stem .. ".save") == save and read(stem .. ".recording") == recording)
end

TestSaving.testQuittingAndContinuingChangesNothing = withRun(function(session, stem)
    lu.assertNil(session:close())
    local resumed = assert(Session.resume(stem))
    walk(resumed)
    for _, command in ipairs(WALK) do
        session.run:perform(command)
    end
    lu.assertEquals(resumed.run:hash(), session.run:hash())
end)

TestSaving.testAKilledGameResumesAtItsLastCompletedTurn = withRun(function(session, stem)
    kill(session)
    local resumed = assert(Session.resume(stem))
    lu.assertEquals({ resumed.run.turn, resumed.run:hash() }, { #WALK, session.run:hash() })
end)

TestSaving.testARecordingCutAtAnyByteGivesItsWholeLines = withRun(function(session, stem)
    kill(session)
    local save, recording = read(stem .. ".save"), read(stem .. ".recording")
    for length = 0, #recording, 5 do
        write(stem .. ".save", save)
        write(stem .. ".recording", recording:sub(1, length))
        local _, turns = recording:sub(1, length):gsub("%d+ %x+ %a+\n", "")
        local resumed = assert(Session.resume(stem))
        lu.assertEquals(resumed.run.turn, turns)
        resumed:perform("wait")
        kill(resumed)
        resumed = assert(Session.resume(stem))
        lu.assertEquals(resumed.run.turn, turns + 1)
        kill(resumed)
    end
end)

TestSaving.testANewRunNeverDestroysAnOldOne = withRun(function(session, stem, folder)
    session:close()
    local before = read(stem .. ".save")
    assert(Session.start(folder, { seed = 7 })):close()
    local runs = folder:unfinished()
    lu.assertEquals({ #runs, runs[1].summary.turn, runs[2].summary.turn }, { 2, "0", "7" })
    lu.assertTrue(read(stem .. ".save") == before)
end)

TestSaving.testAFinishedRunIsNotOfferedAgain = withRun(function(session, _, folder)
    session.run:finish("won")
    session:checkpoint()
    session:close()
    lu.assertEquals(folder:unfinished(), {})
end)

TestSaving.testOneRunCannotBePlayedTwiceAtOnce = withRun(function(session, stem)
    assertRefused(stem, "another copy")
    session:close()
end)

TestSaving.testABadSaveGetsItsCauseAndIsLeftAlone = withRun(function(session, stem)
    session:close()
    local good = read(stem .. ".save")
    local cases = {
        { good:sub(1, #good // 2), "damaged" },
        { good:gsub("depth 1", "depth 9"), "damaged" },
        { "", "not an Undercroft save" },
        { "return os.exit(3)", "not an Undercroft save" },
        { good:gsub("^undercroft%-save 2", "undercroft-save 3"), "newer Undercroft" },
    }
    for _, case in ipairs(cases) do
        write(stem .. ".save", case[1])
        assertRefused(stem, case[#case])
    end
end)

TestSaving.testADamagedRecordingIsNamedWithItsLine = withRun(function(session, stem)
    kill(session)
    write(stem .. ".recording", (read(stem .. ".recording"):gsub("\n3 ", "\n9 ")))
    assertRefused(stem, "run-0001.recording:14: this line is damaged")
end)

TestSaving.testAFailedSaveKeepsTheOldOneAndLosesNoTurn = withRun(function(session, stem)
    assert(storage.makeFolder(stem .. ".save.new"))
    lu.assertStrContains(tostring(session:close()), "cannot save")
    local resumed, events = Session.resume(stem)
    lu.assertEquals(resumed.run:hash(), session.run:hash())
    lu.assertStrContains(tostring(events[#events].fault), "cannot save")
end)

TestSaving.testAScriptErrorUndoesTheWholeTurn = withRun(function(session)
    local failure
    local level = session.run.level
    support.steer(level:spawn("slime", level:freeTileNear(level.exit)), function(monster)
        if failure then
            failure(monster)
        end
        return support.Moves.random
    end)
    session:checkpoint()
    walk(session)
    local before = session.run:hash()
    local failures = {
        ["on purpose"] = function()
            error("on purpose")
        end,
        ["must be plain data"] = function(monster)
            monster.callback = print
        end,
        ["damage must be a whole number"] = function(monster)
            monster.run.player:hurt(1.5, "a slip")
        end,
        ["Dot's gold must be a whole number"] = function(monster)
            facade.show(monster.run.player).gold = "lots"
        end,
        ["Dot cannot be removed"] = function(monster)
            monster.run.player:remove()
        end,
    }
    for mention, fail in pairs(failures) do
        failure = fail -- a local, so replaying the earlier turns would fail too
        local events, fault = session:perform("east")
        lu.assertNil(events)
        lu.assertStrContains(tostring(fault), mention)
        lu.assertEquals(session.run:hash(), before)
    end
    failure = nil
    lu.assertNotNil(session:perform("east"))
end)

-- These files are never made again: they stand for what players have on their disks.
function TestSaving.testASaveAndJournalOfFormat1StillOpen()
    support.withFolder(function(folder)
        assert(storage.makeFolder(folder))
        for _, extension in ipairs({ ".save", ".journal" }) do
            write(folder .. "/run" .. extension, read("tests/fixtures/format-1" .. extension))
        end
        local session = assert(Session.resume(folder .. "/run"))
        local run = session.run
        lu.assertEquals({ run.seed, run.level.depth, run.turn, run.player.gold }, { 7, 2, 391, 49 })
        lu.assertNotNil(session:perform("wait"))
        session:close()
    end)
end

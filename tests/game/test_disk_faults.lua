-- A short game, with each of its calls to the disk going wrong in turn.
local disk = require("disk")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local shell = require("shell")

TestDiskFaults = { setUp = shell.setUp, tearDown = shell.tearDown }

local KILLED = 128 + 9
local TURNS = 3
local NO_FILES = {}
local INPUT = "status\n" .. ("wait\nstatus\n"):rep(TURNS) .. "quit\n"

local function statusesIn(output)
    local statuses = {}
    for status in output:gmatch("turn=%d+ [^\n]*hash=%x+") do
        table.insert(statuses, status)
    end
    return statuses
end

---A map is shown at the start, and as the result of each turn.
local function turnsShown(game)
    local _, maps = game.output:gsub("\nDepth %d+  Health", "")
    return math.max(maps - 1, 0)
end

local function describe(game)
    local fate = game.fate
    local call = fate.fault ~= "full" and game.calls[fate.at]
    local place = call and (" (%s of %s)"):format(call.name, call.file) or ""
    return ("%s at %d%s"):format(fate.fault, fate.at, place)
end

---A fate for each of an unbroken game's calls, or for each with one name.
local function atEachCall(fault, unbroken, name)
    local fates = {}
    for number, call in ipairs(unbroken.calls) do
        if not name or call.name == name then
            table.insert(fates, { fault = fault, at = number })
        end
    end
    lu.assertTrue(#fates > TURNS)
    return fates
end

local function playUnbroken(origin, arguments, input)
    local game = disk.play(origin, arguments, input, { {} })[1]
    lu.assertEquals({ game.status, game.errors }, { 0, "" })
    return game
end

local function writesOf(game)
    local numbers = {}
    for number, call in ipairs(game.calls) do
        numbers[#numbers + 1] = call.name == "write" and number or nil
    end
    return numbers
end

---Makes a run that was killed while it noted its last turn, so resuming has to mend and replay.
local function interruptARun()
    local opening = "wait\nwait\n"
    local writes = writesOf(playUnbroken(NO_FILES, "--seed 4", opening))
    local fate = { fault = "tear-kill", at = writes[#writes - 1] } -- the last is the closing save
    local killed = disk.play(NO_FILES, "--seed 4", opening, { fate })[1]
    lu.assertEquals({ killed.status, turnsShown(killed) }, { KILLED, 1 })

    local unbroken = playUnbroken(killed.files, "", INPUT)
    lu.assertEquals(turnsShown(unbroken), TURNS)
    lu.assertStrContains(statusesIn(unbroken.output)[1], "turn=1 ")
    return { origin = killed.files, unbroken = unbroken }
end

local interrupted

---@return Files origin
---@return Played unbroken the short game that follows, on a sound disk
local function interruptedRun()
    interrupted = interrupted or interruptARun()
    return interrupted.origin, interrupted.unbroken
end

-- Many faults leave the same files, and starting the program is what takes the time.
local resumptions = {}

---@return string status of the next start on the files that a game left
local function resume(game)
    local parts = {}
    for name, bytes in pairs(game.files) do
        table.insert(parts, ("%s %d "):format(name, #bytes) .. bytes)
    end
    local key = table.concat(parts)
    resumptions[key] = resumptions[key] or disk.play(game.files, "", "status\n", { {} })[1]
    local resumed = resumptions[key]
    lu.assertEquals({ resumed.status, resumed.errors }, { 0, "" }, describe(game))
    return statusesIn(resumed.output)[1]
end

local function assertResumes(game, unbroken, leastTurns)
    local position = lists.indexOf(statusesIn(unbroken.output), resume(game))
    lu.assertNotNil(position, describe(game) .. ": resumed in a state that the game never had")
    lu.assertTrue(position - 1 >= leastTurns, describe(game) .. ": a turn was lost")
end

local function wasTold(game, cause)
    return game.status == 1 and game.errors:find(cause, 1, true) ~= nil
end

local function assertNoLitter(game, unbroken)
    for name in pairs(game.files) do
        lu.assertNotNil(unbroken.files[name], ("%s left %s behind"):format(describe(game), name))
    end
end

---A read that fails may simply be tried again, so only the other failures must be told.
local function assertAllTold(games)
    local silent = {}
    for _, game in ipairs(games) do
        local isRead = game.calls[game.fate.at].name == "open-to-read"
        if not (wasTold(game, "Input/output error") or isRead and game.status == 0) then
            table.insert(silent, describe(game))
        end
    end
    lu.assertEquals(silent, {}, "the player was not told")
end

local function tally(games, what)
    if os.getenv("FAULT_FIGURES") then
        print(("%d %s"):format(#games, what))
    end
end

function TestDiskFaults.testAKillAtAnyCallLosesNoTurn()
    local origin, unbroken = interruptedRun()
    local fates = atEachCall("kill", unbroken)
    lists.extend(fates, atEachCall("tear-kill", unbroken, "write"))
    for _, game in ipairs(disk.play(origin, "", INPUT, fates)) do
        lu.assertEquals(game.status, KILLED, describe(game))
        assertResumes(game, unbroken, turnsShown(game))
    end
    tally(fates, "kills")
end

function TestDiskFaults.testAFailureOfAnyCallIsToldAndLosesNoTurn()
    local origin, unbroken = interruptedRun()
    local fates = atEachCall("fail", unbroken)
    lists.extend(fates, atEachCall("tear-fail", unbroken, "write"))
    local games = disk.play(origin, "", INPUT, fates)
    for _, game in ipairs(games) do
        assertNoLitter(game, unbroken)
        assertResumes(game, unbroken, turnsShown(game))
    end
    tally(fates, "failures")
    assertAllTold(games)
end

function TestDiskFaults.testATornLineThatCannotBeCutOffAtOnceSpoilsNoLaterTurn()
    local origin, unbroken = interruptedRun()
    local lastTurn = statusesIn(unbroken.output)[TURNS + 1]
    local firstTurnsWrite = writesOf(unbroken)[2] -- after that of the opening save
    local game = disk.play(origin, "", INPUT, { { fault = "tear-fail", at = firstTurnsWrite } })[1]
    lu.assertEquals(game.calls[firstTurnsWrite + 2].name, "ftruncate")
    -- With the old save back, every turn has to be read from what was appended.
    game.files["run-0001.save"] = assert(origin["run-0001.save"])
    lu.assertEquals(resume(game), lastTurn)
end

function TestDiskFaults.testAFailureWhileStartingANewRunIsTold()
    local unbroken = playUnbroken(NO_FILES, "--seed 4", "")
    local fates = {}
    for number, call in ipairs(unbroken.calls) do
        table.insert(fates, { fault = "fail", at = number })
        if call.name == "rename" then -- the first save is in place
            break
        end
    end
    tally(fates, "failures in a new run")
    assertAllTold(disk.play(NO_FILES, "--seed 4", "", fates))
end

function TestDiskFaults.testAFullDiskIsToldAndKeepsWhatWasSaved()
    local origin, unbroken = interruptedRun()
    local fates, written = {}, 0
    for _, number in ipairs(writesOf(unbroken)) do
        local size = unbroken.calls[number].size
        table.insert(fates, { fault = "full", at = written })
        table.insert(fates, { fault = "full", at = written + size - 1 })
        written = written + size
    end
    for _, game in ipairs(disk.play(origin, "", INPUT, fates)) do
        lu.assertTrue(wasTold(game, "No space left on device"), describe(game))
        lu.assertEquals(statusesIn(game.output), statusesIn(unbroken.output), describe(game))
        assertNoLitter(game, unbroken)
        assertResumes(game, unbroken, 0)
    end
    tally(fates, "full disks")
end

function TestDiskFaults.testAReadOnlyFolderIsToldAndUntouched()
    for arguments, files in pairs({ [""] = interruptedRun(), ["--seed 4"] = NO_FILES }) do
        local game = disk.play(files, arguments, INPUT, { { fault = "read-only" } })[1]
        lu.assertTrue(wasTold(game, "Read-only file system"), game.errors)
        lu.assertEquals(game.files, files)
    end
end

function TestDiskFaults.testADiskThatCannotSyncOrLockStillSaves()
    for arguments, files in pairs({ [""] = interruptedRun(), ["--seed 4"] = NO_FILES }) do
        local games = disk.play(files, arguments, INPUT, { {}, { fault = "shared" } })
        lu.assertEquals({ games[2].status, games[2].errors }, { 0, "" })
        lu.assertEquals(games[2].files, games[1].files)
    end
end

function TestDiskFaults.testAScreenshotThatDoesNotFitIsToldAndLeavesTheOldOne()
    shell.copy("build/tests/disk.so", "disk.so")
    disk.execute("mkdir shots && echo old >shots/s.png")
    local fullDisk = "LD_PRELOAD=./disk.so DISK_FOLDER=shots/ DISK_FAULT=full DISK_FAULT_AT=1000"
    local status, _, errors =
        shell.run("--headless --frames 1 --screenshot shots/s.png", nil, fullDisk)
    lu.assertEquals({ status, shell.read(shell.folder .. "/shots/s.png") }, { 1, "old\n" })
    lu.assertStrContains(errors, "screenshot: shots/s.png: No space left on device")
end

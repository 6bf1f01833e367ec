-- Seeded mutations of every file that the program reads back. Each must open, or be refused with
-- a message that names the file; and none may crash, leak or hang under the sanitizers.
local Fault = require("engine.base.Fault")
local Playback = require("engine.recording.Playback")
local Recording = require("engine.recording.Recording")
local SaveFolder = require("games.dungeon.saves.SaveFolder")
local Session = require("games.dungeon.saves.Session")
local game = require("games.dungeon.game")
local inputScript = require("engine.host.inputScript")
local lu = require("luaunit")
local random = require("engine.random")
local saveFile = require("engine.state.saveFile")
local support = require("support")

local read, write, mutate = support.read, support.write, support.mutate

TestReaders = {}

---A run that was killed with turns in its recording that its save lacks.
local function withKilledRun(test)
    return function()
        support.withFolder(function(dataDir)
            local session = assert(Session.start(SaveFolder(dataDir), { seed = 7 }))
            session:intervene(function()
                session.run.player.gold = 3
                return {}
            end)
            for _, command in ipairs({ "north", "east", "wait", "use 1", "south", "west" }) do
                assert(session:perform(command))
            end
            session.recorder:close()
            test(dataDir .. "/runs/run-0001", session.run:hash())
        end)
    end
end

---Returns the hash if it opened.
local function resume(stem, save, recording)
    write(stem .. ".save", save)
    write(stem .. ".recording", recording)
    local session, fault = Session.resume(stem)
    if not session then
        lu.assertStrContains(tostring(fault), "run-0001.")
        lu.assertTrue(read(stem .. ".save") == save and read(stem .. ".recording") == recording)
        return nil
    end
    local hash = session.capture.hash
    session:perform("north")
    session.recorder:close()
    return hash
end

TestReaders.testAnyChangeToASaveIsRefused = withKilledRun(function(stem)
    local save, recording = read(stem .. ".save"), read(stem .. ".recording")
    local dice = random.stream(1, "save")
    for _ = 1, 300 do
        local mutant = mutate(save, dice)
        lu.assertTrue(mutant == save or not resume(stem, mutant, recording))
    end
end)

TestReaders.testASaveWithAMendedChecksumOpensOrIsRefused = withKilledRun(function(stem)
    local save, recording = assert(saveFile.read(stem .. ".save")), read(stem .. ".recording")
    local dice, opened = random.stream(2, "state"), 0
    for _ = 1, 500 do
        assert(saveFile.write(stem .. ".save", save.summary, mutate(save.bytes, dice)))
        opened = opened + (resume(stem, read(stem .. ".save"), recording) and 1 or 0)
    end
    lu.assertTrue(opened > 5 and opened < 400, opened)
end)

TestReaders.testResumingFromAMutatedRecording = withKilledRun(function(stem, hash)
    local save = read(stem .. ".save")
    local recording = read(stem .. ".recording"):gsub("\n0 %x+ !state %x+", "")
    local dice, outcomes = random.stream(3, "resume"), { [true] = 0, [false] = 0 }
    for _ = 1, 150 do
        local isWhole = resume(stem, save, mutate(recording, dice)) == hash
        outcomes[isWhole] = outcomes[isWhole] + 1
    end
    lu.assertTrue(outcomes[true] > 10 and outcomes[false] > 10)
end)

---Returns the last hash, if it verified.
local function playBack(text)
    local opened, recording = pcall(Recording, text, "mutant")
    if not opened then
        return lu.assertStrMatches(tostring(recording), "mutant:.*")
    end
    local playback = Playback(game, recording)
    playback:begin()
    repeat
    until playback.divergence or not playback:advance()
    local isSound = not (playback.divergence or playback.halt or recording.damage)
    return isSound and playback.number == 6 and playback.run:hash() or nil
end

TestReaders.testAMutatedRecordingVerifiesOnlyAsTheSameGame = withKilledRun(function(stem, hash)
    local whole = read(stem .. ".recording")
    local head, snapshot, tail = whole:match("^(.-)0 %x+ !begin\n(.-!state %x+)(\n.*)$")
    local dice, verified = random.stream(4, "recording"), 0
    for round = 1, 450 do
        local parts = { head, snapshot, tail }
        parts[round % 3 + 1] = mutate(parts[round % 3 + 1], dice)
        local final = playBack(table.concat(parts))
        lu.assertTrue(final == nil or final == hash)
        verified = verified + (final and 1 or 0)
    end
    lu.assertTrue(verified > 20 and verified < 225, verified)
end)

function TestReaders.testAMutatedInputFileIsReadOrItsLineIsNamed()
    local clean = "# walk\n1 key Right down\n2 key Keypad 8 up\n10 touch 640.5 460 began\n"
    local dice, refused = random.stream(5, "input"), 0
    for _ = 1, 3000 do
        local parsed, byFrame = pcall(inputScript.parse, mutate(clean, dice), "keys")
        if not parsed then
            refused = refused + 1
            lu.assertStrMatches(tostring(byFrame), "keys:%d+: .*")
            lu.assertTrue(getmetatable(byFrame) == Fault or byFrame:find("UTF%-16") ~= nil)
        end
        for frame, inputs in pairs(parsed and byFrame or {}) do
            lu.assertTrue(frame >= 1 and inputs[1] == nil or type(inputs[1].kind) == "string")
        end
    end
    lu.assertTrue(refused > 1000 and refused < 2900, refused)
end

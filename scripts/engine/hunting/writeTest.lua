-- Writes the test of a fault, and the recording that it starts from if it needs one.
local Examiner = require("engine.hunting.Examiner")
local Fault = require("engine.base.Fault")
local Recorder = require("engine.recording.Recorder")
local cases = require("engine.hunting.cases")
local games = require("engine.mods.games")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local storage = require("engine.storage")
local testText = require("engine.hunting.testText")

---The commands that the steps come to, as far as the first that fails.
---@param quarry Quarry
---@param case HuntCase
---@return { command: string, hash: string? }[]
local function turnsOf(quarry, case)
    local game, turns = games.rules(quarry.manner.game), {}
    local manner = lists.copy(quarry.manner)
    function manner.turnsOf(run, step)
        local nextCommand = quarry.manner.turnsOf(run, step)
        return function(last)
            if last then
                turns[#turns].hash = game.capture(run).hash
            end
            local command = nextCommand(last)
            turns[#turns + 1] = command and { command = command }
            return command
        end
    end
    local examiner = Examiner(manner, cases.setUp(quarry, case))
    local _ = lists.find(case.steps, function(step)
        return step ~= cases.SAVE and examiner:play(step)
    end)
    return turns
end

---Its last command is marked as failing, whatever the fault, so that `test` does not hold its
---hashes against a fix.
---@param quarry Quarry
---@param case HuntCase
---@param path string
local function writeRecording(quarry, case, path)
    local game = games.rules(quarry.manner.game)
    local _, start = assert(guard.try(function()
        return game.capture(cases.setUp(quarry, case))
    end))
    local turns, recorder, reason = turnsOf(quarry, case), Recorder.open(path, false)
    if not recorder then
        error(Fault(reason --[[@as string]]))
    end
    recorder:cutTo(0)
    recorder:begin(game, case.options)
    recorder:catchUp(game, 0, start)
    for number, turn in ipairs(turns) do
        if number < #turns then
            recorder:add(game, number, assert(turn.hash), turn.command)
        else
            recorder:addFailure(number, turn.command)
        end
    end
    recorder:close()
    return recorder.trouble and error(Fault(recorder.trouble))
end

---Failure raises a Fault.
---@param quarry Quarry
---@param sighting Sighting
---@param path string
---@return string source
---@return string? recording its path
return function(quarry, sighting, path)
    local library = games.rules(quarry.manner.game).library
    local recording = sighting.case.snapshot and path:gsub("%.lua$", "") .. ".recording"
    if recording then
        writeRecording(quarry, sighting.case, recording)
    end
    local source = testText.of(quarry, sighting, library, recording and recording:match("[^/]*$"))
    local written, reason = storage.replace(path, source)
    return written and source or error(Fault(reason --[[@as string]])), recording
end

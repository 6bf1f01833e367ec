local Fault = require("engine.base.Fault")
local Recording = require("engine.recording.Recording")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

---A run of any game, being played. The bytes that were hashed for the recording after the last
---command are kept, and undo a command in which a script fails.
---@class RecordedRun
---@field game Game
---@field run any replaced by an undo, so do not keep it
---@field capture Capture the state after the last completed command
---@field count integer commands since the run began
---@field recorder Recorder
---@field private slips table<string, string> by its words, the path of each one's excerpt
---@overload fun(game: Game, run: any, recorder: Recorder, count: integer): RecordedRun
local RecordedRun = class()

local STRAY_CHANGE = "a script changed the game between turns, and that was undone; "
    .. "code that plans or describes must only look"

function RecordedRun:init(game, run, recorder, count)
    self.game, self.run, self.recorder, self.count = game, run, recorder, count
    self.slips = {}
    self:checkpoint()
end

---Begins a run, and its recording. On failure the recorder is closed.
---@param game Game
---@param facts table<string, string|integer>
---@param recorder Recorder
---@return any? run
---@return Event[]|Fault events or why it could not begin
function RecordedRun.begin(game, facts, recorder)
    local run = game.create(facts)
    recorder:begin(game, facts)
    local began, events, capture = guard.try(function()
        return game.begin(run), game.capture(run)
    end)
    if not began then
        events.recording = recorder:addFailure(0, "!begin")
        recorder:close()
        return nil, events
    end
    recorder:add(game, 0, capture.hash, "!begin")
    return run, events
end

---Takes the run as it stands for the state to go back to.
function RecordedRun:checkpoint()
    self.capture = self.game.capture(self.run)
end

function RecordedRun:undo()
    self.run = self.game.decode(self.capture:bytes(), "cannot undo")
end

---Changes the run. If a script fails, all of the change is undone.
---@param action fun(): Event[]
---@return Event[]? events
---@return Fault? fault
function RecordedRun:attempt(action)
    local succeeded, events = guard.try(function()
        local events = action()
        self:checkpoint()
        return events
    end)
    if not succeeded then
        self:undo()
        return nil, events
    end
    return events
end

---Drawing and planning call mods' code too. What they change would not happen in a replay.
---@private
---@return Event[] events
function RecordedRun:discardStrayChanges()
    if #self.game.library.mods == 0 then
        return {}
    end
    local captured, capture = guard.try(self.game.capture, self.run)
    if captured and capture:equals(self.capture) then
        return {}
    end
    self:undo()
    return { { type = "fault", fault = Fault(STRAY_CHANGE) } }
end

---@param command string
---@param turns integer
---@param fault Fault gets the path of a recording that reproduces it
function RecordedRun:recordFailure(command, turns, fault)
    self.recorder:catchUp(self.game, self.count, self.capture)
    local whole = self.recorder:addFailure(self.count + turns, command)
    local failed = { command = command, before = self.capture, count = self.count, turns = turns }
    fault.recording = self.recorder:addExcerpt(self.game, failed) or whole
end

---A slip, such as a misspelt move, undoes nothing and may recur at every turn.
---@private
---@param slip Fault gets the path of a recording that reproduces it
---@param failed FailedCommand
function RecordedRun:recordSlip(slip, failed)
    local key = tostring(slip)
    self.slips[key] = self.slips[key] or self.recorder:addExcerpt(self.game, failed)
    slip.recording = self.slips[key]
end

---@param command string
---@param turns? integer how many times to give it, up to the game's `hold`
---@return Event[]? events
---@return Fault? fault
function RecordedRun:perform(command, turns)
    if not Recording.canHold(command) then
        return nil, Fault(("'%s' cannot be a command"):format(texts.shortened(command, 40)))
    end
    turns = turns or 1
    local game, happened = self.game, self:discardStrayChanges()
    self.recorder:catchUp(game, self.count, self.capture)
    local before, firstOfTurn = self.capture, #happened + 1
    local events, fault = self:attempt(function()
        for _ = 1, turns do
            lists.extend(happened, game.perform(self.run, command))
        end
        return happened
    end)
    if fault then
        self:recordFailure(command, turns, fault)
        return nil, fault
    end
    for index = firstOfTurn, #happened do
        if happened[index].type == "fault" then
            local failed = { command = command, before = before, count = self.count, turns = turns }
            self:recordSlip(happened[index].fault, failed)
        end
    end
    self.count = self.count + turns
    self.recorder:add(game, self.count, self.capture.hash, command)
    return events
end

return RecordedRun

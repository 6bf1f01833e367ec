local Fault = require("engine.base.Fault")
local blame = require("engine.mods.blame")
local guard = require("engine.mods.guard")
local hex = require("engine.base.hex")
local verdict = require("engine.recording.verdict")

---Where a playback first left its recording.
---@class Divergence
---@field entry RecordedEntry
---@field first integer the first turn that the entry covers
---@field last integer
---@field fault? Fault if a script failed

---@class Keyframe
---@field cursor Cursor
---@field capture Capture

---Plays a recording a turn at a time, and compares each hash.
---@class Playback
---@field recording Recording
---@field run any replaced by a seek or an undo, so do not keep it
---@field capture Capture the state after the last whole entry
---@field number integer commands given so far
---@field divergence? Divergence
---@field halt? Fault why it cannot go on
---@field haltedAt? integer on which line
---@field reproduced { fault: Fault, entry: RecordedEntry, turn: integer }[] errors that recurred
---@field mended RecordedEntry[] the recorded script errors that did not
---@field game Game
---@field cursor Cursor before the entry under way
---@field private keyframes Keyframe[]
---@field private furthest integer the last line that has been played
---@overload fun(game: Game, recording: Recording): Playback
local Playback = class()

local MOST_KEYFRAMES, LEAST_SPACING = 200, 50

function Playback:init(game, recording)
    self.game, self.recording = game, recording
    self.cursor, self.number, self.furthest = recording.first, 0, 0
    self.reproduced, self.mended, self.keyframes = {}, {}, {}
end

---@private
---@param entry RecordedEntry
---@param fault? Fault
function Playback:diverge(entry, fault)
    self.halt, self.haltedAt = fault, entry.line
    if not self.divergence then
        local turns = entry.number - self.cursor.number
        local last = self.run and self.run.turn or 0
        local first = last - math.max(0, turns - 1)
        if fault and not entry.note then -- the run has gone back to before the entry
            first, last = last + 1, last + turns
        end
        self.divergence = { entry = entry, first = first, last = last, fault = fault }
    end
end

---@private
function Playback:undo()
    self.run = self.capture and self.game.decode(self.capture:bytes(), "cannot undo")
    self.number = self.cursor.number
end

---@private
---@param entry RecordedEntry
---@return Event[]
function Playback:playNote(entry)
    local game, events = self.game, {}
    if entry.note == "state" then
        local source = ("%s:%d"):format(self.recording.path, entry.line)
        self.run = game.decode(hex.decode(entry.command), source)
    elseif not self.run then
        self.run = game.create(self.recording.facts)
        events = game.begin(self.run)
    end
    self.capture = game.capture(self.run)
    return events
end

---A command that failed was undone when it was recorded, so it is undone now whatever it does.
---@private
---@param entry RecordedEntry
function Playback:retry(entry)
    local before = self.capture
    local succeeded, fault = guard.try(function()
        for _ = self.number + 1, entry.number do
            for _, event in ipairs(self.game.perform(self.run, entry.command)) do
                if event.type == "fault" then
                    blame.passOn(event.fault)
                end
            end
        end
        return entry.note and self:playNote(entry) or self.game.capture(self.run)
    end)
    self.capture = before or self.capture
    self:undo()
    if entry.line > self.furthest and succeeded then
        table.insert(self.mended, entry)
    elseif entry.line > self.furthest then
        local turn = self.run and self.run.turn + 1 or 0
        table.insert(self.reproduced, { fault = fault, entry = entry, turn = turn })
    end
    self.halt = not self.run and fault or nil
end

---@private
---@param after Cursor
function Playback:pass(after)
    self.cursor, self.number = after, after.number
    self.furthest = math.max(self.furthest, after.line)
    local latest = self.keyframes[#self.keyframes]
    local spacing = math.max(LEAST_SPACING, self.recording.last.number // MOST_KEYFRAMES)
    if self.capture and (not latest or after.number - latest.cursor.number >= spacing) then
        table.insert(self.keyframes, { cursor = after, capture = self.capture })
    end
end

---@private
---@param entry RecordedEntry
---@return Event[]
function Playback:playTurn(entry)
    local events = self.game.perform(self.run, entry.command)
    self.number = self.number + 1
    if self.number == entry.number then
        self.capture = self.game.capture(self.run)
    end
    return events
end

---Plays one turn of an entry, or the whole of a note.
---@private
---@param entry RecordedEntry
---@param after Cursor
---@return Event[]
function Playback:play(entry, after)
    if not entry.hash then
        self:retry(entry)
        self:pass(after)
        return {}
    end
    local succeeded, events = guard.try(entry.note and self.playNote or self.playTurn, self, entry)
    if not succeeded then
        self:undo()
        self:diverge(entry, events)
        return {}
    elseif entry.note or self.number == entry.number then
        -- Other content may add to a snapshot as it loads. What counts is how it goes on.
        local isExcused = entry.note == "state"
            and not verdict.isSameContent(self.recording, self.game)
        if self.capture.hash ~= entry.hash and not isExcused then
            self:diverge(entry)
        end
        self:pass(after)
    end
    return events
end

---Sets the run up as it was at the start. Afterwards there is a `run`, or else a `halt`.
---@return Event[]
function Playback:begin()
    local entry, after = self.recording:entryAfter(self.cursor)
    if entry and entry.note then
        return self:play(entry, after)
    end
    local began, events = guard.try(self.playNote, self, {})
    self.halt = not began and Fault(events.message, events.place) or nil
    self:pass(self.cursor)
    return began and events or {}
end

---Goes on from a saved game, in place of `begin`.
---@param run any
---@param number integer
function Playback:beginAt(run, number)
    self.run, self.capture = run, self.game.capture(run)
    self:pass(self.recording:cursorAt(number))
end

---@return Event[]? events of the next turn or note; nil at the end, or once halted
function Playback:advance()
    local entry, after = self.recording:entryAfter(self.cursor)
    return entry and not self.halt and self:play(entry, after) or nil
end

---@return string? command the next to be given
function Playback:nextCommand()
    local entry = self.recording:entryAfter(self.cursor)
    return entry and not entry.note and entry.command or nil
end

---Jumps as near to a command as the turns already played allow, without passing it.
---@param number integer
function Playback:jumpToward(number)
    local best = self.keyframes[1]
    for _, keyframe in ipairs(self.keyframes) do
        best = keyframe.cursor.number <= number and keyframe or best
    end
    if best and (number < self.number or best.cursor.number > self.number) then
        self.cursor, self.capture, self.halt = best.cursor, best.capture, nil
        self:undo()
    end
end

return Playback

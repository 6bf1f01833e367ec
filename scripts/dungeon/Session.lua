local Fault = require("lib.Fault")
local RecordedRun = require("recording.RecordedRun")
local Recorder = require("recording.Recorder")
local blame = require("lib.blame")
local game = require("dungeon.game")
local guard = require("lib.guard")
local lists = require("lib.lists")
local runFiles = require("dungeon.runFiles")
local saveFile = require("lib.saveFile")

---@class Moment
---@field bytes string the state before the command
---@field command? string

---@class History
---@field past Moment[]
---@field future string[] the commands that were rewound, latest first

---A run being played and kept safe. The save plus the recording gives recovery after a crash.
---@class Session: RecordedRun
---@field run GameRunner replaced by an undo, so do not keep it
---@field isTainted boolean whether it was ever played with mods or --dev
---@field history? History kept only for rewinding
---@field private stem string its files' path, without the extension
---@field private summary table<string, any> of the last completed command's state
---@field private savedCount integer
---@field private troubles table<string, string> by file, why the last write to it failed
---@overload fun(run: GameRunner, recorder: Recorder, count: integer, stem: string): Session
local Session = class(RecordedRun)

local COMMANDS_PER_SAVE = 200
local MOMENTS_KEPT = 1000

---@param reason any
---@return Fault
local function cannotSave(reason)
    return Fault("cannot save: " .. tostring(reason))
end

function Session:init(run, recorder, count, stem)
    self.stem, self.troubles, self.isTainted = stem, {}, #game.library.mods > 0
    RecordedRun.init(self, game, run, recorder, count)
end

---@param folder SaveFolder
---@param seed integer
---@param mode Mode
---@return Session? session
---@return Event[]|Fault events or why it could not start
function Session.start(folder, seed, mode)
    local recorder, stem = folder:claim()
    if not recorder then
        return nil, cannotSave(stem)
    end
    local run, events = RecordedRun.begin(game, { seed = seed, mode = mode }, recorder)
    if not run then
        return nil, events
    end
    local session = Session(run, recorder, 0, stem)
    return session, session:keepSafe(events --[=[@as Event[]]=], true)
end

---@param stem string
---@param recorder Recorder
---@return Session session
---@return Event[] events
local function restore(stem, recorder)
    local run, count, remark, wasTainted = runFiles.restore(stem, recorder)
    local place = ("Depth %d: %s"):format(run.level.depth, run.level:definition().name)
    local events = { { type = "message", text = place, tone = "loud" } }
    events[2] = remark and { type = "message", text = remark, tone = "bad" }
    local session = Session(run, recorder, count, stem)
    session.isTainted = session.isTainted or wasTainted
    return session, events
end

---Loads the save, and plays whatever the recording has beyond it.
---@param stem string
---@return Session? session
---@return Event[]|Fault events or why it could not resume
function Session.resume(stem)
    local recorder, reason, taken = Recorder.open(runFiles.recordingOf(stem), false)
    if taken then
        return nil, Fault(stem .. ".save: another copy of Undercroft is playing this run")
    elseif not recorder then
        return nil, Fault(reason --[[@as string]])
    end
    local restored, session, events = guard.try(restore, stem, recorder)
    if not restored then
        recorder:close()
        if not tostring(session):find(stem, 1, true) then
            session.message = ("%s.save cannot be continued: %s"):format(stem, session.message)
        end
        return nil, session
    end
    return session, session:keepSafe(events, true)
end

---Takes over from a session of the scripts before a reload. It raises a Fault if it cannot.
---@param old Session
---@return Session
function Session.succeed(old)
    local run = game.decode(old.bytes, "the new scripts do not fit the run in progress")
    local session = Session(run, old.recorder, old.count, old.stem)
    session.history, session.isTainted = old.history, session.isTainted or old.isTainted
    session:save()
    return session
end

function Session:checkpoint()
    local run = self.run
    local summary = runFiles.origins(run)
    summary.depth, summary.turn, summary.result = run.level.depth, run.turn, run.result
    self.bytes, self.summary = game.encode(run), summary
end

---Writes out the last completed command's state, whatever has happened since.
---@package
---@return boolean? saved
---@return string? reason
function Session:save()
    local summary = self.summary
    summary.commands, summary.played, summary.mods = self.count, os.time(), game.library:modIds()
    summary.tainted = self.isTainted and "yes" or nil
    self.savedCount = self.count
    return saveFile.write(self.stem .. ".save", summary, self.bytes)
end

---Saves if asked to, or if the recording cannot be relied on. The player is told when writing
---starts to fail, but not again at every turn.
---@package
---@param events Event[]
---@param mustSave boolean
---@return Event[] events with any such news added
function Session:keepSafe(events, mustSave)
    local troubles = { recording = self.recorder.trouble, save = self.troubles.save }
    if mustSave or troubles.recording then
        troubles.save = select(2, self:save())
    end
    for file, reason in pairs(troubles) do
        if reason ~= self.troubles[file] then
            table.insert(events, { type = "fault", fault = cannotSave(reason) })
        end
    end
    self.troubles = troubles
    return events
end

---Lets --dev rewind and edit the run, which keeps it off the ordinary table of scores for good.
function Session:allowEditing()
    self.history, self.isTainted = self.history or { past = {}, future = {} }, true
    self:save()
end

---@private
---@param moment Moment
function Session:remember(moment)
    local past = self.history and self.history.past or {}
    table.insert(past, moment)
    if #past > MOMENTS_KEPT then
        table.remove(past, 1)
    end
end

---@param event Event
---@return boolean
local function isMilestone(event)
    return event.type == "arrived" or event.type == "finished"
end

---A script error undoes the whole command.
---@param command string
---@return Event[]? events
---@return Fault? fault
function Session:perform(command)
    local before = self.bytes
    local events, fault = RecordedRun.perform(self, command)
    if not events then
        return nil, fault
    end
    self:remember({ bytes = before, command = command })
    local isDue = self.count - self.savedCount >= COMMANDS_PER_SAVE
    return self:keepSafe(events, isDue or lists.find(events, isMilestone) ~= nil)
end

---Asks a planned command for its next step. A script error is recorded, and raised again.
---@param activity Activity
---@return string? command nil when it is over
---@return string? remark why it is over
function Session:plan(activity)
    local planned, command, remark = guard.try(activity.next, activity, self.run)
    if not planned then
        self:recordFailure(activity.line, 1, command)
        blame.passOn(command)
    end
    return command, remark
end

---Changes the game by other means than a command. That cannot be played again, so it is saved
---at once, and the recording gets a snapshot before the next command.
---@param action fun(): Event[]
---@param isRewind? boolean
---@return Event[]? events
---@return Fault? fault
function Session:intervene(action, isRewind)
    local before = self.bytes
    local events, fault = self:attempt(action)
    if events and not isRewind then
        self:remember({ bytes = before })
    end
    return events and self:keepSafe(events, true), fault
end

---@return Fault? fault if it could not be saved
function Session:close()
    local _, reason = self:save()
    self.recorder:close()
    reason = reason or self.recorder.trouble
    return reason and cannotSave(reason) or nil
end

return Session

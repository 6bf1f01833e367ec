local Edition = require("engine.recording.Edition")
local Fault = require("engine.base.Fault")
local RecordedRun = require("engine.recording.RecordedRun")
local Recorder = require("engine.recording.Recorder")
local blame = require("engine.mods.blame")
local bundle = require("engine.bundle")
local campaign = require("games.dungeon.rules.campaign")
local dice = require("engine.state.dice")
local folders = require("engine.base.folders")
local game = require("games.dungeon.game")
local guard = require("engine.mods.guard")
local journey = require("games.dungeon.rules.run.journey")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local release = require("engine.base.release")
local runFiles = require("games.dungeon.saves.runFiles")
local saveFile = require("engine.state.saveFile")

---What a run starts from.
---@class Outset
---@field seed? integer
---@field mode? Mode
---@field campaign? string a full name
---@field settings? string as a recording has them
---@field hero? string a full name
---@field challenge? integer

---@class Moment
---@field capture Capture the state before the command
---@field command? string

---@class History
---@field past Moment[]
---@field future string[] the commands that were rewound, latest first

---A run being played and kept safe. The save plus the recording gives recovery after a crash.
---@class Session: RecordedRun
---@field run GameRunner replaced by an undo, so do not keep it
---@field isTainted boolean whether it was ever played with --dev, or mods that alter it
---@field recent Moment[] the last few commands
---@field history? History kept only for rewinding
---@field private stem string its files' path, without the extension
---@field private summary table<string, any> of the last completed command's state
---@field private savedCount integer
---@field private troubles table<string, string> by file, why the last write to it failed
---@overload fun(run: GameRunner, recorder: Recorder, count: integer, stem: string): Session
local Session = class(RecordedRun)

local COMMANDS_PER_SAVE = 200
local MOMENTS_KEPT, RECENT_MOMENTS = 1000, 10

---@param reason any
---@return Fault
local function cannotSave(reason)
    return Fault("cannot save: " .. tostring(reason))
end

function Session:init(run, recorder, count, stem)
    self.stem, self.troubles, self.recent = stem, {}, {}
    self.isTainted = lists.find(game.library.mods, function(mod)
        return campaign.repertory():isAlteredBy(mod)
    end) ~= nil
    RecordedRun.init(self, game, run, recorder, count)
end

---@param folder SaveFolder
---@param outset Outset by default, a story game from a fresh seed
---@return Session? session
---@return Event[]|Fault events or why it could not start
function Session.start(folder, outset)
    local recorder, stem = folder:claim()
    if not recorder then
        return nil, cannotSave(stem)
    end
    local facts = { hero = outset.hero, challenge = outset.challenge }
    facts.campaign, facts.settings = outset.campaign or campaign.usual(), outset.settings
    facts.seed, facts.mode = outset.seed or dice.freshSeed(), outset.mode or "story"
    local run, events = RecordedRun.begin(game, facts, recorder)
    if not run then
        return nil, events
    end
    local session = Session(run, recorder, 0, stem)
    return session, session:keepSafe(events --[=[@as Event[]]=], true)
end

---Another release's files are kept under other names, and the recording goes on from a snapshot.
---The new save is written before the old recording is cut, so a crash in between loses no turn.
---@package
---@param restored RestoredRun
---@return string? remark
function Session:takeOverFiles(restored)
    local recording, saver = restored.recording, restored.summary.release or Edition.FIRST
    local maker = recording and (recording.facts.release or Edition.FIRST)
    local copy = saver ~= release and runFiles.keepCopy(self.stem .. ".save", saver)
    if maker and maker ~= release then
        runFiles.keepCopy(self.recorder.path, maker)
        local saved, reason = self:save()
        if not saved then
            error(cannotSave(reason))
        end
        recording = nil
    end
    self.recorder:resume(game, runFiles.origins(self.run), recording)
    local remark = "This run comes from Undercroft %s, whose save is kept as %s."
    return copy and remark:format(saver, copy:match("[^/]*$")) or nil
end

---@param stem string
---@param recorder Recorder
---@return Session session
---@return Event[] events
local function restore(stem, recorder)
    local restored, events = runFiles.restore(stem, recorder), {}
    local function say(text, tone)
        events[#events + 1] = text and { type = "message", text = text, tone = tone }
    end
    local session, level = Session(restored.run, recorder, restored.count, stem), restored.run.level
    session.isTainted = session.isTainted or restored.summary.tainted ~= nil
    local depth = numbers.lastDepth > 1 and ("Depth %d: "):format(level.depth) or ""
    say(depth .. level:definition().name, "loud")
    say(session:takeOverFiles(restored), "quiet")
    say(restored.warning, "bad")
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

---A player who installs a new version of a zip keeps the level that they are on.
---@param layout string
---@return boolean
local function isBeingWorkedOn(layout)
    local entry = assert(game.library.registry:entry("layout", layout))
    local origin = entry.origins.map or entry.origins.file or entry
    return origin.mod ~= nil and folders.extension(bundle.origin(origin.mod.root) or "") ~= "zip"
end

---Takes over from a session of the scripts before a reload. It raises a Fault if it cannot.
---@param old Session
---@return Session
function Session.succeed(old)
    local run = game.decode(old.capture:bytes(), "the new scripts do not fit the run in progress")
    if isBeingWorkedOn(run.level.layout) then
        journey.redraw(run)
    end
    local session = Session(run, old.recorder, old.count, old.stem)
    session.history, session.isTainted = old.history, session.isTainted or old.isTainted
    session:save()
    return session
end

function Session:checkpoint()
    local run = self.run
    local summary = runFiles.origins(run)
    summary.depth, summary.turn, summary.result = run.level.depth, run.turn, run.result
    RecordedRun.checkpoint(self)
    self.summary = summary
end

---Writes out the last completed command's state, whatever has happened since.
---@package
---@return boolean? saved
---@return string? reason
function Session:save()
    local summary = self.summary
    summary.commands, summary.played, summary.mods = self.count, os.time(), game.library:modIds()
    summary.release, summary.tainted = release, self.isTainted and "yes" or nil
    self.savedCount = self.count
    return saveFile.write(self.stem .. ".save", summary, self.capture:bytes())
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

---@param moments Moment[]
---@param moment Moment
---@param most integer
local function keep(moments, moment, most)
    table.insert(moments, moment)
    if #moments > most then
        table.remove(moments, 1)
    end
end

---@private
---@param moment Moment
function Session:remember(moment)
    keep(self.history and self.history.past or {}, moment, MOMENTS_KEPT)
    keep(self.recent, moment, RECENT_MOMENTS)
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
    local before = self.capture
    local events, fault = RecordedRun.perform(self, command)
    if not events then
        return nil, fault
    end
    self:remember({ capture = before, command = command })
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
    local before = self.capture
    local events, fault = self:attempt(action)
    if events and not isRewind then
        self:remember({ capture = before })
    end
    self.recent = {}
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

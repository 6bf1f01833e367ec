local Fault = require("lib.Fault")
local GameRunner = require("dungeon.rules.GameRunner")
local Journal = require("lib.Journal")
local guard = require("lib.guard")
local library = require("dungeon.library")
local lists = require("lib.lists")
local plain = require("lib.plain")
local runFiles = require("dungeon.runFiles")
local saveFile = require("lib.saveFile")
local state = require("engine.state")

---@class Moment
---@field bytes string the state before the command
---@field command? string

---What a session is, apart from the scripts that run it.
---@class SessionCore
---@field stem string its files' path, without the extension
---@field journal Journal
---@field count integer commands since the run began
---@field past? Moment[] kept only for rewinding
---@field future? string[] the commands that were rewound, latest first

---A run being played and kept safe. The save plus the journal gives recovery after a crash. The
---bytes that were hashed after the last command are kept, and undo a command that fails.
---@class Session
---@field run GameRunner replaced by an undo, so do not keep it
---@field core SessionCore
---@field bytes string the state after the last completed command
---@field private summary table<string, string|integer> of that state
---@field private savedCount integer
---@field private trouble? string why the last write failed
---@overload fun(run: GameRunner, core: SessionCore, events: Event[]): Session
local Session = class()

local COMMANDS_PER_SAVE = 200
local MOMENTS_KEPT = 1000

---@param reason any
---@return Fault
local function cannotSave(reason)
    return Fault("cannot save: " .. tostring(reason))
end

---@param run GameRunner
---@param core SessionCore
---@param events Event[] gets a fault if the run cannot be saved
function Session:init(run, core, events)
    self.run, self.core = run, core
    self:checkpoint()
    self:noteTrouble(events, self:save())
end

---@param folder SaveFolder
---@param seed integer
---@param mode Mode
---@return Session? session
---@return Event[]|Fault events or why it could not start
function Session.start(folder, seed, mode)
    local run = GameRunner(seed, mode)
    local began, events = guard.try(function()
        return run:begin(), run:hash() -- hashing finds whatever cannot be stored
    end)
    if not began then
        return nil, events
    end
    local stem, journal = folder:claim()
    if not stem then
        return nil, cannotSave(journal)
    end
    ---@cast journal Journal
    journal:begin(runFiles.origins(run))
    return Session(run, { stem = stem, journal = journal, count = 0 }, events), events
end

---Loads the save, and plays whatever the journal has beyond it.
---@param stem string
---@return Session? session
---@return Event[]|Fault events or why it could not resume
function Session.resume(stem)
    local journal, reason, taken = Journal.open(stem .. ".journal", false)
    if taken then
        return nil, Fault(stem .. ".save: another copy of Undercroft is playing this run")
    elseif not journal then
        return nil, Fault(reason --[[@as string]])
    end
    local restored, run, count, remark = guard.try(runFiles.restore, stem, journal)
    if not restored then
        journal:close()
        return nil, run
    end
    local place = ("Depth %d: %s"):format(run.level.depth, run.level:definition().name)
    local events = { { type = "message", text = place, tone = "loud" } }
    events[2] = remark and { type = "message", text = remark, tone = "bad" }
    return Session(run, { stem = stem, journal = journal, count = count }, events), events
end

---Takes over from a session of the scripts before a reload. It raises a Fault if it cannot.
---@param old Session
---@return Session
function Session.succeed(old)
    return Session(
        runFiles.decode(old.bytes, "the new scripts do not fit the run in progress"),
        old.core,
        {}
    )
end

---@private
function Session:checkpoint()
    local run = self.run
    local summary = runFiles.origins(run)
    summary.depth, summary.turn, summary.result = run.level.depth, run.turn, run.result
    self.bytes, self.summary = plain.encode(run.world, run), summary
end

---Writes out the last completed command's state, whatever has happened since.
---@private
---@return boolean? saved
---@return string? reason
function Session:save()
    local summary = self.summary
    summary.commands, summary.played, summary.mods = self.core.count, os.time(), library:modIds()
    self.savedCount = self.core.count
    return saveFile.write(self.core.stem .. ".save", summary, self.bytes)
end

---Tells the player when writing starts to fail, but not again at every turn.
---@private
---@param events Event[]
---@param written boolean?
---@param reason string?
function Session:noteTrouble(events, written, reason)
    if not written and reason ~= self.trouble then
        table.insert(events, { type = "fault", fault = cannotSave(reason) })
    end
    self.trouble = reason
end

---@private
---@param command string
---@param action fun(): Event[]
---@return Event[]? events
---@return Fault|JournalEntry
function Session:attempt(command, action)
    local core, before = self.core, self.bytes
    local succeeded, events = guard.try(function()
        local events = action()
        self:checkpoint()
        return events
    end)
    if not succeeded then
        self.run = assert(plain.decode(before))
        return nil, events
    end
    if core.past and command ~= "!rewind" then
        table.insert(core.past, { bytes = before, command = command ~= "!edit" and command or nil })
        if #core.past > MOMENTS_KEPT then
            table.remove(core.past, 1)
        end
    end
    core.count = core.count + 1
    return events, { number = core.count, hash = state.checksum(self.bytes), command = command }
end

---A script error undoes the whole command.
---@param command string
---@return Event[]? events
---@return Fault? fault
function Session:perform(command)
    local events, entry = self:attempt(command, function()
        return self.run:perform(command)
    end)
    if not events then
        return nil, entry --[[@as Fault]]
    end
    ---@cast entry JournalEntry
    self:noteTrouble(events, self.core.journal:append(entry))
    local isMilestone = lists.find(events, function(event)
        return event.type == "arrived" or event.type == "finished"
    end)
    if isMilestone or self.core.count - self.savedCount >= COMMANDS_PER_SAVE then
        self:noteTrouble(events, self:save())
    end
    return events
end

---Changes the game by other means than a command. That cannot be replayed, so it is saved at
---once, and the journal only notes that it happened.
---@param note "!edit"|"!rewind"
---@param action fun(): Event[]
---@return Event[]? events
---@return Fault? fault
function Session:intervene(note, action)
    local events, entry = self:attempt(note, action)
    if not events then
        return nil, entry --[[@as Fault]]
    end
    self:noteTrouble(events, self:save())
    self.core.journal:append(entry --[[@as JournalEntry]])
    return events
end

---@return Fault? fault if it could not be saved
function Session:close()
    local saved, reason = self:save()
    self.core.journal:close()
    return not saved and cannotSave(reason) or nil
end

---@return integer seed short enough to pass on to a friend
function Session.freshSeed()
    return math.random(1, 999999)
end

return Session

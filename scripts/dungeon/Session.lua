local Fault = require("lib.Fault")
local GameRunner = require("dungeon.rules.GameRunner")
local Journal = require("lib.Journal")
local library = require("dungeon.library")
local lists = require("lib.lists")
local plain = require("lib.plain")
local runFiles = require("dungeon.runFiles")
local saveFile = require("lib.saveFile")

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

---A run being played and kept safe. A checkpoint plus the commands since it gives both the undo
---of a failed turn and, on disk, recovery after a crash.
---@class Session
---@field run GameRunner replaced by an undo, so do not keep it
---@field core SessionCore
---@field private checkpoint string
---@field private sinceCheckpoint JournalEntry[]
---@field private trouble? string why the last write failed
---@overload fun(run: GameRunner, core: SessionCore, events: Event[]): Session
local Session = class()

local COMMANDS_PER_CHECKPOINT = 200
local MOMENTS_KEPT = 1000

---@param run GameRunner
---@param core SessionCore
---@param events Event[] gets a fault if the run cannot be saved
function Session:init(run, core, events)
    self.run, self.core = run, core
    self:noteTrouble(events, self:save())
end

---@param folder SaveFolder
---@param seed integer
---@param mode Mode
---@return Session? session
---@return Event[]|Fault events or why it could not start
function Session.start(folder, seed, mode)
    local run = GameRunner(seed, mode)
    local began, events = Fault.try(function()
        return run:begin(), run:hash()
    end)
    if not began then
        return nil, events
    end
    local stem, journal = folder:claim()
    if not stem then
        return nil, Fault("cannot save: " .. tostring(journal))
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
    local restored, run, count, remark = Fault.try(runFiles.restore, stem, journal)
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
    return Session(runFiles.decode(old:snapshot(), "the run cannot go on"), old.core, {})
end

---@return string bytes
function Session:snapshot()
    return plain.encode(self.run.world, self.run)
end

---Takes a checkpoint and writes it out.
---@return boolean? saved
---@return string? reason
function Session:save()
    local run = self.run
    self.checkpoint, self.sinceCheckpoint = self:snapshot(), {}
    local summary = runFiles.origins(run)
    summary.depth, summary.turn, summary.result = run.level.depth, run.turn, run.result
    summary.commands, summary.played, summary.mods = self.core.count, os.time(), library.modIds()
    return saveFile.write(self.core.stem .. ".save", summary, self.checkpoint)
end

---Tells the player when writing starts to fail, but not again at every turn.
---@private
---@param events Event[]
---@param written boolean?
---@param reason string?
function Session:noteTrouble(events, written, reason)
    if not written and reason ~= self.trouble then
        table.insert(events, { type = "fault", fault = Fault("cannot save: " .. tostring(reason)) })
    end
    self.trouble = reason
end

---Content that keeps state in its own locals may not replay. Then the checkpoint must do.
---@private
---@param fault Fault
function Session:undo(fault)
    self.run = assert(plain.decode(self.checkpoint))
    local isExact = true
    for _, entry in ipairs(self.sinceCheckpoint) do
        isExact = isExact and Fault.try(self.run.perform, self.run, entry.command)
    end
    local last = self.sinceCheckpoint[#self.sinceCheckpoint]
    if isExact and (not last or select(2, Fault.try(self.run.hash, self.run)) == last.hash) then
        return
    end
    self.run = assert(plain.decode(self.checkpoint))
    fault.message = ("%s (the game is back at turn %d, because a script keeps state in locals)"):format(
        fault.message,
        self.run.turn
    )
    self:noteTrouble({}, self:save())
end

---@private
---@param command string
---@param action fun(): Event[]
---@return Event[]? events
---@return Fault|JournalEntry
function Session:attempt(command, action)
    local core = self.core
    local before = core.past and self:snapshot()
    local succeeded, events, hash = Fault.try(function()
        return action(), self.run:hash()
    end)
    if not succeeded then
        self:undo(events)
        return nil, events
    end
    if before and command ~= "!rewind" then
        table.insert(core.past, { bytes = before, command = command ~= "!edit" and command or nil })
        table.remove(core.past, #core.past > MOMENTS_KEPT and 1 or #core.past + 1)
    end
    core.count = core.count + 1
    return events, { number = core.count, hash = hash, command = command }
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
    table.insert(self.sinceCheckpoint, entry)
    self:noteTrouble(events, self.core.journal:append(entry))
    local isMilestone = lists.find(events, function(event)
        return event.type == "arrived" or event.type == "finished"
    end)
    if isMilestone or #self.sinceCheckpoint >= COMMANDS_PER_CHECKPOINT then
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
    local encoded, saved, reason = Fault.try(self.save, self)
    self.core.journal:close()
    return not (encoded and saved) and Fault("cannot save: " .. tostring(reason or saved)) or nil
end

---@return integer seed short enough to pass on to a friend
function Session.freshSeed()
    return math.random(1, 999999)
end

return Session

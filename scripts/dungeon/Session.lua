local Fault = require("lib.Fault")
local GameRunner = require("dungeon.rules.GameRunner")
local Journal = require("lib.Journal")
local lists = require("lib.lists")
local plain = require("lib.plain")
local registry = require("dungeon.rules.registry")
local saveFile = require("lib.saveFile")

---A run being played and kept safe. A checkpoint plus the commands since it gives both the undo
---of a failed turn and, on disk, recovery after a crash.
---@class Session
---@field run GameRunner replaced by an undo, so do not keep it
---@field private stem string
---@field private journal Journal
---@field private count integer commands since the run began
---@field private checkpoint string
---@field private sinceCheckpoint string[]
---@field private trouble? string why the last write failed
---@overload fun(run: GameRunner, stem: string, journal: Journal, count: integer): Session
local Session = class()

local COMMANDS_PER_CHECKPOINT = 200

function Session:init(run, stem, journal, count)
    self.run, self.stem, self.journal, self.count = run, stem, journal, count
    self.sinceCheckpoint = {}
end

---@param run GameRunner
---@return table<string, string|integer>
local function origins(run)
    return { seed = run.seed, mode = run.mode }
end

---@param text string
---@param tone Tone
---@return Event
local function message(text, tone)
    return { type = "message", text = text, tone = tone }
end

---@param folder SaveFolder
---@param seed integer
---@param mode Mode
---@return Session? session
---@return Event[]|Fault events or why it could not start
function Session.start(folder, seed, mode)
    local run = GameRunner(seed, mode)
    local began, events = Fault.try(run.begin, run)
    if not began then
        registry.active = nil
        return nil, events
    end
    local stem, journal = folder:claim()
    if not stem then
        return nil, Fault("cannot save: " .. tostring(journal))
    end
    ---@cast journal Journal
    journal:begin(origins(run))
    local session = Session(run, stem, journal, 0)
    session:noteTrouble(events, session:save())
    return session, events
end

---@param stem string
---@param journal Journal
---@return Session
---@return Event[]
local function restore(stem, journal)
    local path = stem .. ".save"
    local save, reason = saveFile.read(path)
    local run
    if save then
        run, reason = plain.decode(save.bytes)
        reason = ("%s: %s"):format(path, reason or "not a dungeon save")
    end
    local count = save and math.tointeger(tonumber(save.summary.commands or ""))
    if not (count and getmetatable(run) == GameRunner) then
        error(Fault(reason --[[@as string]]))
    end
    for _, entity in ipairs(run.level:entities()) do
        if not pcall(entity.definition, entity) then
            error(Fault(("%s: it needs '%s', which is not in this game"):format(path, entity.kind)))
        end
    end

    local entries, damage = journal:recover(count, origins(run))
    local events =
        { message(("Depth %d: %s"):format(run.level.depth, run.level:definition().name), "loud") }
    if not entries then
        error(Fault(damage --[[@as string]]))
    end
    for _, entry in ipairs(entries) do
        run:perform(entry.command)
        count = entry.number
    end
    if #entries > 0 and run:hash() ~= entries[#entries].hash then
        events[2] = message(
            "The scripts have changed, so the last turns went differently this time.",
            "bad"
        )
    end
    return Session(run, stem, journal, count), events
end

---Loads the save, and plays whatever the journal has beyond it. Failure changes neither file.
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
    local restored, session, events = Fault.try(restore, stem, journal)
    if not restored then
        registry.active = nil
        journal:close()
        return nil, session
    end
    session:noteTrouble(events, session:save())
    return session, events
end

---Takes a checkpoint and writes it out.
---@return boolean? saved
---@return string? reason
function Session:save()
    local run = self.run
    self.checkpoint, self.sinceCheckpoint = plain.encode(run.world, run), {}
    local summary = origins(run)
    summary.depth, summary.turn, summary.result = run.level.depth, run.turn, run.result
    summary.commands, summary.played = self.count, os.time()
    return saveFile.write(self.stem .. ".save", summary, self.checkpoint)
end

---Tells the player when writing starts to fail, but not again at every turn.
---@package
---@param events Event[]
---@param written boolean?
---@param reason string?
function Session:noteTrouble(events, written, reason)
    if not written and reason ~= self.trouble then
        table.insert(events, { type = "fault", fault = Fault("cannot save: " .. tostring(reason)) })
    end
    self.trouble = reason
end

---@private
function Session:undo()
    registry.active = nil
    self.run = assert(plain.decode(self.checkpoint))
    for _, command in ipairs(self.sinceCheckpoint) do
        self.run:perform(command)
    end
end

---A script error undoes the whole command.
---@param command string
---@return Event[]? events
---@return Fault? fault
function Session:perform(command)
    local succeeded, events, hash = Fault.try(function()
        return self.run:perform(command), self.run:hash()
    end)
    if not succeeded then
        self:undo()
        return nil, events
    end

    self.count = self.count + 1
    table.insert(self.sinceCheckpoint, command)
    self:noteTrouble(
        events,
        self.journal:append({ number = self.count, hash = hash, command = command })
    )
    local isMilestone = lists.find(events, function(event)
        return event.type == "arrived" or event.type == "finished"
    end)
    if isMilestone or #self.sinceCheckpoint >= COMMANDS_PER_CHECKPOINT then
        self:noteTrouble(events, self:save())
    end
    return events
end

---@return Fault? fault if it could not be saved
function Session:close()
    local saved, reason = self:save()
    self.journal:close()
    return not saved and Fault("cannot save: " .. tostring(reason)) or nil
end

---@return integer seed short enough to pass on to a friend
function Session.freshSeed()
    return math.random(1, 999999)
end

return Session

-- `undercroft check`: loads and exercises content, and reports every fault in one pass.
local Fault = require("engine.base.Fault")
local Progress = require("engine.host.Progress")
local Reloader = require("engine.host.Reloader")
local agenda = require("games.dungeon.commands.trials.agenda")
local asteroids = require("games.asteroids.api.library")
local console = require("engine.base.console")
local guard = require("engine.mods.guard")
local jobs = require("engine.host.jobs")
local levels = require("games.dungeon.commands.levels")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local sources = require("engine.base.sources")
local texts = require("engine.base.texts")
local trials = require("games.dungeon.commands.trials")
local tryObject = require("games.asteroids.commands.trials")

---Faults, each once however many trials meet it.
---@class Findings
---@field list Fault[]
---@field private known table<string, true>
---@overload fun(): Findings
local Findings = class()

function Findings:init()
    self.list, self.known = {}, {}
end

---@param fault Fault
---@param circumstances? string
function Findings:add(fault, circumstances)
    local key = tostring(fault)
    if not self.known[key] then
        self.known[key] = true
        local message = circumstances and ("%s (%s)"):format(fault.message, circumstances)
            or fault.message
        table.insert(self.list, Fault(message, fault.place))
    end
end

---@param entry? Entry what is on trial
---@return Trial
function Findings:trialOf(entry)
    local hasHung = false
    return function(situation, action)
        if hasHung or jobs.isInterrupted() then
            return -- after a hang, each further trial would only wait for the watchdog again
        end
        local succeeded, fault = guard.try(action)
        if not succeeded then
            hasHung = fault.message:find("^still running") ~= nil
            local isPlaced = fault.place and sources.isContent(fault.place.file)
            local subject = entry and ("%s '%s' "):format(entry.kind, entry.id) or ""
            self:add(
                Fault(fault.message, isPlaced and fault.place or entry and entry.place),
                subject .. situation
            )
        end
    end
end

---Shipped kinds take part in the trials of a mod's, but a mod may also tune them.
---@param isWhole boolean
---@return Hearing[]
local function asteroidsAgenda(isWhole)
    local hearings = {}
    for _, kind in ipairs((isWhole or asteroids.mods[1]) and { "object", "sound" } or {}) do
        for _, entry in ipairs(asteroids.registry:entriesOf(kind)) do
            table.insert(hearings, { entry = entry, trial = kind == "object" and tryObject or nil })
        end
    end
    return hearings
end

---@param findings Findings
---@param hearings Hearing[]
---@return integer count of the definitions tried
local function hear(findings, hearings)
    local progress = Progress(#hearings, "definitions")
    for _, hearing in ipairs(hearings) do
        if hearing.trial then
            agenda.setStage(hearing.entry)
            hearing.trial(hearing.entry, findings:trialOf(hearing.entry), hearing.seeds)
        end
        if jobs.isInterrupted() then
            break
        end
        progress:step(texts.counted(#findings.list, "fault"))
    end
    progress:finish()
    return progress.done
end

---@param findings Findings
---@param mods Mod[]
local function searchText(findings, mods)
    for _, mod in ipairs(mods) do
        for _, path in ipairs(mod:scripts()) do
            for _, fault in ipairs(mod:isTest(path) and {} or trials.misspeltMoves(path)) do
                findings:add(fault)
            end
        end
    end
end

---@param options Options
return function(options)
    options.mods = lists.extend(options.mods or {}, options.operands)
    options.isPicky = true
    local findings, isWhole = Findings(), options.all or #options.mods == 0
    for _, game in ipairs({ "dungeon", "asteroids" }) do
        for _, fault in ipairs(Reloader(game, options).faults) do
            findings:add(fault)
        end
    end
    if library.misuse then
        console.misuse(library.misuse)
    end
    jobs.favourSpeed()
    local hearings = isWhole and agenda.ofAll(options.seeds) or agenda.ofMods(options.seeds)
    local count = hear(findings, lists.extend(hearings, asteroidsAgenda(isWhole)))
    for _, entry in ipairs(agenda.campaigns(isWhole)) do
        agenda.setStage(entry)
        levels.descent(findings:trialOf(entry.mod.manifest and entry or nil))
    end
    searchText(findings, lists.extend({ isWhole and library.shipped or nil }, library.mods))

    for _, fault in ipairs(findings.list) do
        console.fault(fault)
    end
    local faults = texts.counted(#findings.list, "fault")
    console.write(("%s checked, %s\n"):format(texts.counted(count, "definition"), faults))
end

-- `undercroft check`: loads and exercises all content, and reports every fault in one pass.
local Fault = require("lib.Fault")
local Reloader = require("host.Reloader")
local asteroidsRegistry = require("asteroids.rules.registry")
local console = require("host.console")
local guard = require("lib.guard")
local kinds = require("dungeon.rules.kinds")
local levels = require("tools.checks.levels")
local library = require("dungeon.library")
local lists = require("lib.lists")
local registry = require("dungeon.rules.registry")
local sources = require("lib.sources")
local spelling = require("lib.spelling")
local trials = require("tools.checks.trials")
local tryObject = require("tools.checks.objects")

local DEFAULT_SEEDS = { 1, 40 }
-- Other trials meet these kinds' faults too, but could not tell the range or the seed.
local TRIED_FIRST = { "strategy", "vault", "layout" }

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
        if hasHung then
            return -- each further trial would only wait for the watchdog again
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

---@param findings Findings
---@param seeds [integer, integer]
---@return integer count of the definitions tried
local function tryEverything(findings, seeds)
    local count = 0
    local order = lists.copy(TRIED_FIRST)
    for _, kind in ipairs(spelling.keysOf(kinds)) do
        order[#order + 1] = not lists.indexOf(order, kind) and kind or nil
    end
    for _, kind in ipairs(order) do
        local trial = trials.byKind[kind] or levels[kind]
        for _, entry in ipairs(registry:entriesOf(kind)) do
            count = count + 1
            if trial then
                trial(entry, findings:trialOf(entry), seeds)
            end
        end
    end
    levels.descent(findings:trialOf())
    return count
end

---@param findings Findings
---@return integer count of the definitions tried
local function tryAsteroids(findings)
    local entries = asteroidsRegistry:entriesOf("object")
    for _, entry in ipairs(entries) do
        tryObject(entry, findings:trialOf(entry))
    end
    return #entries + #asteroidsRegistry:entriesOf("sound")
end

---@param options Options
return function(options)
    options.mods = lists.extend(options.mods or {}, options.operands)
    local findings = Findings()
    for _, fault in ipairs(Reloader("dungeon", options).faults) do
        findings:add(fault)
    end
    for _, fault in ipairs(Reloader("asteroids", options).faults) do
        findings:add(fault)
    end
    local count = tryEverything(findings, options.seeds or DEFAULT_SEEDS) + tryAsteroids(findings)
    for _, mod in ipairs(lists.extend({ library.shipped }, library.mods)) do
        for _, path in ipairs(mod:scripts()) do
            for _, fault in ipairs(mod:isTest(path) and {} or trials.misspeltMoves(path)) do
                findings:add(fault)
            end
        end
    end

    for _, fault in ipairs(findings.list) do
        console.fault(fault)
    end
    local faults = #findings.list
    io.write(
        ("%d definitions checked, %d %s\n"):format(
            count,
            faults,
            faults == 1 and "fault" or "faults"
        )
    )
end

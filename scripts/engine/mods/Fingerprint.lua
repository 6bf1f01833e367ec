local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local lists = require("engine.base.lists")
local parameters = require("engine.base.parameter")
local state = require("engine.state")
local texts = require("engine.base.texts")

---Sums up all that can change how a turn goes. It is the same wherever the scripts are kept, and
---whatever line endings they were saved with.
---@class Fingerprint
---@field private ofScripts string
---@field private tests { mod: Mod, path: string, line: string? }[] which count once required
---@overload fun(plan: LibraryPlan, mods: Mod[]): Fingerprint
local Fingerprint = class()

local ENGINE = { "base", "host", "mods", "state" }
local SOUNDS = { "wav", "ogg" }

---@param name string
---@param path string
---@return string
local function lineFor(name, path)
    local text = texts.withNewlines(texts.unmarked(bundle.read(path) or ""))
    return ("%s %s\n"):format(name, state.checksum(texts.trim(text)))
end

---@param paths string[]
---@return string
local function linesFor(paths)
    return table.concat(lists.map(paths, function(path)
        return folders.extension(path) == "lua" and lineFor(path, path) or ""
    end))
end

-- The engine does not reload, so this must not follow later edits to its files.
local ofEngine = state.coreChecksum()
for _, folder in ipairs(ENGINE) do
    ofEngine = state.checksum(ofEngine .. linesFor(folders.filesBelow("scripts/engine/" .. folder)))
end

function Fingerprint:init(plan, mods)
    local root = "scripts/games/" .. plan.game
    local lines = { ofEngine, linesFor({ root .. "/game.lua" }) }
    table.insert(lines, linesFor(folders.filesBelow(root .. "/api")))
    table.insert(lines, linesFor(folders.filesBelow(root .. "/rules")))
    self.tests = {}
    for _, mod in ipairs(mods) do
        table.insert(lines, lineFor(mod.prefix, mod.root .. "/mod.lua"))
        for _, path in ipairs(mod:scripts()) do
            if mod:isTest(path) then
                table.insert(self.tests, { mod = mod, path = path })
            else
                table.insert(lines, lineFor(mod.prefix .. mod:relative(path), path))
            end
        end
        for path in pairs(mod.named) do
            local isHeard = lists.indexOf(SOUNDS, folders.extension(path))
            lines[#lines + 1] = not isHeard and lineFor(mod.prefix .. mod:relative(path), path)
                or nil
        end
    end
    -- No picture changes a turn, but a script fails if it names one that is not there.
    for _, entry in ipairs(plan.addArt and plan.registry:entriesOf("sprite") or {}) do
        table.insert(lines, entry.id .. "\n")
    end
    self.ofScripts = state.checksum(table.concat(lines))
end

---@return string digits 16, in hexadecimal
function Fingerprint:digits()
    local digits = self.ofScripts
    for _, test in ipairs(self.tests) do
        if test.mod:hasRun(test.path) then
            test.line = test.line or lineFor(test.mod:relative(test.path), test.path)
            digits = state.checksum(digits .. test.line)
        end
    end
    for _, control in ipairs(parameters.controls) do
        if control.wasMoved then
            digits = state.checksum(digits .. control.name .. tostring(parameters.get(control)))
        end
    end
    return digits
end

return Fingerprint

-- Brings what mods have stored in a run up to their present versions.
local dice = require("engine.state.dice")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local versions = require("engine.base.versions")

---@param mod Mod
---@param stored string
---@return table[] migrations those that are due, oldest first
local function dueFor(mod, stored)
    local entries = lists.filter(registry:entriesOf("migration"), function(entry)
        return entry.mod == mod and versions.isBefore(stored, entry.value.version)
    end)
    table.sort(entries, function(a, b)
        return versions.isBefore(a.value.version, b.value.version)
    end)
    return lists.map(entries, function(entry)
        return entry.value
    end)
end

---A mod that is new to the run has stored nothing, and one that has gone back keeps its mark.
---@param run GameRunner
---@param mods Mod[]
return function(run, mods)
    for _, mod in ipairs(mods) do
        local id, version = mod.manifest.id, mod.manifest.version
        local stored = run.modVersions[id]
        for _, migration in ipairs(stored and dueFor(mod, stored) or {}) do
            dice.using(run.random, function()
                migration.migrate(run)
            end)
            run.level:refreshAll()
        end
        if not stored or versions.isBefore(stored, version) then
            run.modVersions[id] = version
        end
    end
end

-- Reading a run back from its save and its journal. A fault is raised, and changes neither file.
local Fault = require("lib.Fault")
local GameRunner = require("dungeon.rules.GameRunner")
local guard = require("lib.guard")
local library = require("dungeon.library")
local missingContent = require("dungeon.rules.missingContent")
local plain = require("lib.plain")
local saveFile = require("lib.saveFile")

local runFiles = {}

---@param run GameRunner
---@return table<string, string|integer> facts what the run started from
function runFiles.origins(run)
    return { seed = run.seed, mode = run.mode }
end

---@param bytes string
---@param source string what to call them in a message
---@return GameRunner
function runFiles.decode(bytes, source)
    local run, reason = plain.decode(bytes)
    if run then
        reason = getmetatable(run) ~= GameRunner and "not a dungeon save" or missingContent(run)
    end
    if reason then
        error(Fault(("%s: %s"):format(source, reason)))
    end
    return run
end

---A mod that is gone matters only if the state holds one of its names.
---@param save Save
---@param path string
local function checkMods(save, path)
    local loaded = " " .. library:modIds() .. " "
    for id in (save.summary.mods or ""):gmatch("%S+") do
        if not loaded:find(" " .. id .. " ", 1, true) and save.bytes:find(id .. ":", 1, true) then
            error(Fault(("%s: this run needs the mod '%s'"):format(path, id)))
        end
    end
end

---@param stem string
---@param journal Journal
---@return GameRunner run
---@return integer count of commands since it began
---@return string? remark
function runFiles.restore(stem, journal)
    local path = stem .. ".save"
    local save, reason = saveFile.read(path)
    local count = save and math.tointeger(tonumber(save.summary.commands or ""))
    if not (save and count) then
        error(Fault(reason or path .. ": not a dungeon save"))
    end
    checkMods(save, path)
    local run = runFiles.decode(save.bytes, path)

    local entries, damage = journal:recover(count, runFiles.origins(run))
    if not entries then
        error(Fault(damage --[[@as string]]))
    end
    for _, entry in ipairs(entries) do
        local played, fault = guard.try(run.perform, run, entry.command)
        if not played then
            error(fault)
        end
    end
    local differs = #entries > 0 and run:hash() ~= entries[#entries].hash
    return run,
        count + #entries,
        differs and "The scripts have changed, so the last turns went differently." or nil
end

return runFiles

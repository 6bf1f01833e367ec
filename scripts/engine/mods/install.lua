-- Puts a copy of a mod's zip among the installed mods.
local Fault = require("engine.base.Fault")
local ModShelf = require("engine.mods.ModShelf")
local manifests = require("engine.mods.manifests")
local storage = require("engine.storage")

local LARGEST_ZIP = 32 << 20

---Other versions of it stay, switched off.
---@param dataDir string?
---@param path string
---@return string? name in the folder of mods
---@return Fault? fault
return function(dataDir, path)
    local shelf = ModShelf({ dataDir = dataDir or storage.userFolder() })
    local folder = shelf:folder()
    if not folder then
        return nil, Fault("there is no data folder")
    elseif storage.list(path) then
        return nil, Fault(("%s is a folder; drop a zip, or copy it into %s"):format(path, folder))
    end
    local mod, fault = ModShelf.open(path)
    local manifest = mod and mod.manifest
    if not manifest then
        return nil, fault
    end
    local name, states = manifests.zipNameOf(manifest), {}
    for _, shelved in ipairs(shelf.all) do
        if shelved.mod and shelved.mod.manifest.id == manifest.id then
            states[shelved.installedAs] = false
        end
    end
    states[name] = true
    local bytes, reason = storage.read(path, LARGEST_ZIP)
    reason = reason or select(2, storage.makeFolder(folder))
    reason = reason or select(2, storage.replace(folder .. "/" .. name, bytes --[[@as string]]))
    reason = reason or select(2, shelf:switch(states))
    return not reason and name or nil, reason and Fault(reason)
end

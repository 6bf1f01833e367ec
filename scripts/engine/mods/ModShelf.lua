local Fault = require("engine.base.Fault")
local Mod = require("engine.mods.Mod")
local bundle = require("engine.bundle")
local folders = require("engine.base.folders")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local manifests = require("engine.mods.manifests")
local readKeptText = require("engine.base.readKeptText")
local sources = require("engine.base.sources")
local storage = require("engine.storage")
local texts = require("engine.base.texts")
local versions = require("engine.base.versions")

---@class ShelvedMod
---@field path string
---@field installedAs? string its name in the mods folder; one given with --mod has none
---@field isOn boolean
---@field mod? Mod
---@field fault? Fault why it cannot be used
---@field supersededBy? ShelvedMod the later copy that is loaded in its place

---Finds the mods and settles their order: those in the data folder by file name, then those
---given with --mod in the order given, but each after whatever it requires.
---@class ModShelf
---@field all ShelvedMod[]
---@field private dataDir? string
---@field private trouble? Fault why it is not known which are switched off
---@overload fun(choice: ModChoice): ModShelf
local ModShelf = class()

local LARGEST_SWITCH_FILE = 1 << 20
-- Files that are put among the installed mods in the hope that they are one.
local NEAR_MISSES = { "7z", "rar", "tar", "gz", "tgz", "xz", "lua" }

---A zip is often made of the mod's folder and what lay beside it, not of its contents.
---@param top string
---@return string? root
local function rootBelow(top)
    local function isRoot(folder)
        return bundle.kind(folder .. "/mod.lua")
    end
    if isRoot(top) then
        return top
    end
    local roots = lists.filter(folders.names(top), function(name)
        return isRoot(top .. "/" .. name)
    end)
    return #roots == 1 and top .. "/" .. roots[1] or nil
end

---@param top string
---@return string hint
local function manifestHint(top)
    local near = lists.find(folders.filesBelow(top), function(path)
        return path:lower():find("/mod%.lua[^/]*$")
    end)
    return near and (" at its top, only '%s'"):format(near:sub(#top + 2)) or ""
end

---@param path string
---@return Mod
local function open(path)
    local top, reason = sources.mount(path)
    if not top then
        error(Fault(reason --[[@as string]]))
    end
    local root = rootBelow(top)
    if not root then
        local _, whyUnread = bundle.kind(top .. "/mod.lua")
        local missing = path .. ": not a mod, because it has no mod.lua" .. manifestHint(top)
        error(Fault(whyUnread or missing))
    end
    local mod = Mod(root)
    mod:introduce(manifests.read(root .. "/mod.lua"))
    return mod
end

---@param shelved ShelvedMod
---@return string?
local function idOf(shelved)
    return shelved.mod and shelved.mod.manifest.id
end

function ModShelf:init(choice)
    self.dataDir, self.all = choice.dataDir, {}
    self:addInstalled()
    if choice.installedIds then
        self:switchOnOnly(choice.installedIds)
    end
    for _, path in ipairs(choice.mods or {}) do
        self:add({ path = path:match("^(.*[^/])/*$") or path, isOn = true })
    end
    local latest = self:switchedOnById()
    for _, shelved in ipairs(self.all) do
        local winner = shelved.isOn and latest[idOf(shelved)]
        shelved.supersededBy = winner ~= shelved and winner or nil
    end
end

---@private
function ModShelf:addInstalled()
    local folder = self:folder()
    local off, reason = self:switchedOff()
    self.trouble = reason and Fault.warning(reason .. "; so every installed mod is on") or nil
    local names = folder and storage.list(folder) or {}
    table.sort(names)
    for _, name in ipairs(names) do
        local path, extension = folder .. "/" .. name, folders.extension(name)
        local shelved = { path = path, installedAs = name, isOn = not lists.indexOf(off, name) }
        local isHidden = name:find("^[._]")
        if not isHidden and (extension == "zip" or storage.list(path)) then
            self:add(shelved)
        elseif not isHidden and lists.indexOf(NEAR_MISSES, extension) then
            shelved.fault = Fault.warning(path .. ": passed over; a mod is a folder or a zip")
            table.insert(self.all, shelved)
        end
    end
end

---@private
---@return table<string, ShelvedMod> latest of the copies of each
function ModShelf:switchedOnById()
    local latest = {}
    for _, shelved in ipairs(self.all) do
        if shelved.isOn and shelved.mod then
            latest[shelved.mod.manifest.id] = shelved
        end
    end
    return latest
end

---Of several copies, the one that the player has on is taken.
---@private
---@param ids string[]
function ModShelf:switchOnOnly(ids)
    local usual = self:switchedOnById()
    for _, shelved in ipairs(self.all) do
        local id = idOf(shelved)
        shelved.isOn = lists.indexOf(ids, id) ~= nil and (usual[id] or shelved) == shelved
    end
end

---@return string? folder where installed mods go
function ModShelf:folder()
    return self.dataDir and self.dataDir .. "/mods"
end

---Reads its manifest, and runs nothing else.
---@param path string
---@return Mod? mod
---@return Fault? fault
function ModShelf.open(path)
    local opened, result = guard.try(open, path)
    if opened then
        return result
    elseif result.traceback and not (result.place and result.place.file:find("^mods/")) then
        return nil, Fault(("%s: %s"):format(path, result.message))
    end
    return nil, result
end

---@private
---@param shelved ShelvedMod
function ModShelf:add(shelved)
    shelved.mod, shelved.fault = ModShelf.open(shelved.path)
    table.insert(self.all, shelved)
end

---@private
---@return string[] names
---@return string? reason why they cannot be read
function ModShelf:switchedOff()
    if not self.dataDir then
        return {}
    end
    local text, reason = readKeptText(self.dataDir .. "/mods-off.txt", LARGEST_SWITCH_FILE)
    return lists.map(texts.lines(text or ""), texts.trim), reason
end

---It takes effect when content is next loaded.
---@param states table<string, boolean> by an installed mod's name, whether it is to be on
---@return boolean? saved
---@return string? reason
function ModShelf:switch(states)
    local names, reason = self:switchedOff()
    if reason then
        return nil, reason
    end
    local off = lists.filter(names, function(name)
        return name ~= "" and states[name] == nil
    end)
    for name, isOn in pairs(states) do
        off[#off + 1] = not isOn and name or nil
    end
    return storage.replace(self.dataDir .. "/mods-off.txt", table.concat(off, "\n") .. "\n")
end

---@param shelved ShelvedMod
---@param other ShelvedMod
---@return boolean whether they are one folder or zip, given twice
function ModShelf.isSameCopy(shelved, other)
    return storage.resolve(shelved.path) == storage.resolve(other.path)
end

---Giving --mod is how an author tries a new version of an installed mod, and needs no remark.
---@param shelved ShelvedMod
---@param winner ShelvedMod
---@return Fault?
local function warningOfCopy(shelved, winner)
    local isMeant = shelved.installedAs and not winner.installedAs
    if isMeant or ModShelf.isSameCopy(shelved, winner) then
        return nil
    end
    local message = "%s: version %s of the mod '%s' is passed over for version %s in %s"
    local unused, used = assert(shelved.mod.manifest), assert(winner.mod.manifest)
    return Fault.warning(
        message:format(shelved.path, unused.version, unused.id, used.version, winner.path)
    )
end

---@param game string
---@return Mod[] mods those for that game that are on and usable, in the order to load them
---@return Fault[] faults of those that are on and are not
function ModShelf:inOrder(game)
    local mods, faults, byId, states = {}, { self.trouble }, self:switchedOnById(), {}
    local function visit(shelved)
        if states[shelved] then
            return states[shelved] == "loaded"
        end
        states[shelved] = "visited"
        local mod = shelved.mod
        for _, requirement in ipairs(mod and mod.manifest.requires or {}) do
            local needed, why = byId[requirement.id], nil
            if not needed then
                why = "is missing or switched off"
            elseif needed.mod.manifest.game ~= game then
                why = "is for another game"
            elseif not versions.isWithin(needed.mod.manifest.version, requirement.bounds) then
                why = "is at version " .. needed.mod.manifest.version
            elseif not visit(needed) then
                why = "cannot be loaded before it"
            end
            if why then
                local place =
                    Fault.placeOfWord({ file = mod.root .. "/mod.lua", line = 1 }, "requires")
                local words = "'%s' requires the mod '%s', which %s"
                shelved.fault =
                    Fault(words:format(mod.manifest.id, requirement.written, why), place)
            end
        end
        table.insert(shelved.fault and faults or mods, shelved.fault or mod)
        states[shelved] = shelved.fault and "failed" or "loaded"
        return not shelved.fault
    end

    local switchedOn = lists.filter(self.all, function(shelved)
        return shelved.isOn and (not shelved.mod or shelved.mod.manifest.game == game)
    end)
    for _, shelved in ipairs(switchedOn) do
        if shelved.supersededBy then
            faults[#faults + 1] = warningOfCopy(shelved, shelved.supersededBy)
        else
            visit(shelved)
        end
    end
    return mods, faults
end

return ModShelf

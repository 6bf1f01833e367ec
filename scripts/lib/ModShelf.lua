local Fault = require("lib.Fault")
local Mod = require("lib.Mod")
local bundle = require("engine.bundle")
local folders = require("lib.folders")
local games = require("lib.games")
local guard = require("lib.guard")
local lists = require("lib.lists")
local sandbox = require("lib.sandbox")
local schema = require("lib.schema")
local sources = require("lib.sources")
local storage = require("engine.storage")
local texts = require("lib.texts")

---@class ShelvedMod
---@field path string
---@field installedAs? string its name in the mods folder; one given with --mod has none
---@field isOn boolean
---@field mod? Mod
---@field fault? Fault why it cannot be used

---Finds the mods and settles their order: those in the data folder by file name, then those
---given with --mod in the order given, but each after whatever it requires.
---@class ModShelf
---@field all ShelvedMod[]
---@field private dataDir? string
---@overload fun(choice: ModChoice): ModShelf
local ModShelf = class()

local API = 1
local LARGEST_SWITCH_FILE = 1 << 20

local MANIFEST = {
    id = { type = "string", required = true },
    name = { type = "string" },
    description = { type = "string" },
    version = { type = "string", required = true },
    api = { type = "integer", required = true, low = 1 },
    game = { type = "string", oneOf = games, default = "dungeon" },
    requires = { type = "list", each = { type = "string" }, default = {} },
}

---@param path string
---@return Manifest
local function readManifest(path)
    local place = { file = path, line = 1 }
    local function refuse(message, word)
        error(Fault(message, Fault.placeOfWord(place, word)))
    end
    local given = Mod.runFile(path, sandbox.newGlobals({}))
    if type(given) ~= "table" then
        refuse("the manifest must return a table")
    elseif math.type(given.api) == "integer" and given.api > API then
        refuse(
            ("this mod needs API %d, and this Undercroft has API %d"):format(given.api, API),
            "api"
        )
    end
    local manifest = assert(schema.check(given, MANIFEST, refuse))
    if not manifest.id:find("^%l[%l%d_]*$") then
        refuse("the id must be a word of small letters, digits and _", "id")
    end
    return manifest
end

---@param path string
---@return Mod
local function open(path)
    local root, reason = sources.mount(path)
    if not root then
        error(Fault(reason --[[@as string]]))
    end
    local names = folders.names(root)
    if #names == 1 and bundle.kind(root .. "/" .. names[1]) == "folder" then
        root = root .. "/" .. names[1] -- a zip made of the mod's folder, not of its contents
    end
    if not bundle.kind(root .. "/mod.lua") then
        error(Fault(path .. ": not a mod, because it has no mod.lua"))
    end
    local mod = Mod(root)
    mod.manifest = readManifest(root .. "/mod.lua")
    mod.prefix = mod.manifest.id .. ":"
    return mod
end

function ModShelf:init(choice)
    self.dataDir, self.all = choice.dataDir, {}
    local folder, off = self:folder(), self:switchedOff()
    local installed = folder and storage.list(folder) or {}
    table.sort(installed)
    for _, name in ipairs(installed) do
        local path = folder .. "/" .. name
        if not name:find("^[._]") and (folders.extension(name) == "zip" or storage.list(path)) then
            self:add({ path = path, installedAs = name, isOn = not lists.indexOf(off, name) })
        end
    end
    for _, shelved in ipairs(choice.installedIds and self.all or {}) do
        local id = shelved.mod and shelved.mod.manifest.id
        shelved.isOn = lists.indexOf(choice.installedIds, id) ~= nil
    end
    for _, path in ipairs(choice.mods or {}) do
        self:add({ path = path:match("^(.*[^/])/*$") or path, isOn = true })
    end
end

---@return string? folder where installed mods go
function ModShelf:folder()
    return self.dataDir and self.dataDir .. "/mods"
end

---A later copy of a mod takes the place of an earlier one.
---@private
---@param shelved ShelvedMod
function ModShelf:add(shelved)
    local opened, result = guard.try(open, shelved.path)
    if opened then
        shelved.mod = result
    elseif result.traceback and not (result.place and result.place.file:find("^mods/")) then
        shelved.fault = Fault(("%s: %s"):format(shelved.path, result.message))
    else
        shelved.fault = result
    end
    self.all = lists.filter(self.all, function(other)
        return not (opened and shelved.isOn and other.mod and other.mod.prefix == result.prefix)
    end)
    table.insert(self.all, shelved)
end

---@private
---@return string[] names
function ModShelf:switchedOff()
    local path = self.dataDir and self.dataDir .. "/mods-off.txt"
    local text = path and storage.read(path, LARGEST_SWITCH_FILE)
    return text and lists.map(texts.lines(texts.unmarked(text)), texts.trim) or {}
end

---It takes effect when content is next loaded.
---@param shelved ShelvedMod one that is installed
---@return boolean? saved
---@return string? reason
function ModShelf:toggle(shelved)
    local off = lists.filter(self:switchedOff(), function(name)
        return name ~= "" and name ~= shelved.installedAs
    end)
    off[#off + 1] = shelved.isOn and shelved.installedAs or nil
    return storage.replace(self.dataDir .. "/mods-off.txt", table.concat(off, "\n") .. "\n")
end

---@param game string
---@return Mod[] mods those for that game that are on and usable, in the order to load them
---@return Fault[] faults of those that are on and are not
function ModShelf:inOrder(game)
    local mods, faults, byId, states = {}, {}, {}, {}
    local function visit(shelved)
        if states[shelved] then
            return states[shelved] == "loaded"
        end
        states[shelved] = "visited"
        local mod = shelved.mod
        for _, id in ipairs(mod and mod.manifest.requires or {}) do
            if not (byId[id] and visit(byId[id])) then
                local why = byId[id] and "cannot be loaded before it"
                    or "is missing or switched off"
                local place =
                    Fault.placeOfWord({ file = mod.root .. "/mod.lua", line = 1 }, "requires")
                shelved.fault = Fault(
                    ("'%s' requires the mod '%s', which %s"):format(mod.manifest.id, id, why),
                    place
                )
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
        byId[shelved.mod and shelved.mod.manifest.id or shelved] = shelved
    end
    for _, shelved in ipairs(switchedOn) do
        visit(shelved)
    end
    return mods, faults
end

return ModShelf

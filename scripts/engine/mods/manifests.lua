-- A mod's `mod.lua`.
local Fault = require("engine.base.Fault")
local Mod = require("engine.mods.Mod")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local sandbox = require("engine.mods.sandbox")
local schema = require("engine.mods.schema")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")
local versions = require("engine.base.versions")

---@class Requirement
---@field id string
---@field bounds VersionBound[]
---@field written string

---@class Manifest
---@field id string
---@field name? string
---@field description? string
---@field author? string
---@field license? string
---@field homepage? string
---@field version string
---@field api integer
---@field game string
---@field requires Requirement[]
---@field unknownFields string[] those that were passed over

local manifests = {}

local FIELDS = {
    id = { type = "string", required = true },
    name = { type = "string" },
    description = { type = "string" },
    author = { type = "string" },
    license = { type = "string" },
    homepage = { type = "string" },
    version = { type = "string", required = true },
    api = { type = "integer", required = true, low = 1 },
    game = { type = "string", oneOf = games.names },
    requires = { type = "list", each = { type = "string" }, default = {} },
}

-- Passing over a misspelling of one of these would load the mod wrongly.
local DECISIVE = { "id", "version", "api", "game", "requires" }

---@param name string
---@return boolean
local function canBePassedOver(name)
    return not FIELDS[name] and not spelling.isNearAny(name, DECISIVE, 1)
end

---One that cannot be used raises a Fault.
---@param path string
---@return Manifest
function manifests.read(path)
    local place = { file = path, line = 1 }
    local function refuse(message, word)
        error(Fault(message, Fault.placeOfWord(place, word)))
    end
    local given = Mod.runFile(path, sandbox.newGlobals({}))
    if type(given) ~= "table" then
        refuse("the manifest must return a table")
    elseif math.type(given.api) == "integer" and given.api > scope.API then
        refuse(
            ("this mod needs API %d, and this Undercroft has API %d"):format(given.api, scope.API),
            "api"
        )
    end
    local known, unknownFields =
        lists.copy(given), lists.filter(spelling.keysOf(given), canBePassedOver)
    for _, name in ipairs(unknownFields) do
        known[name] = nil
    end
    local manifest = assert(schema.check(known, FIELDS, refuse))
    if not manifest.id:find("^%l[%l%d_]*$") then
        refuse("the id must be a word of small letters, digits and _", "id")
    end
    manifest.requires = lists.map(manifest.requires, function(written)
        local id, rest = written:match("^%s*([%w_]*)(.*)$")
        local bounds = id ~= "" and versions.parseBounds(rest)
        if not bounds then
            refuse(("'%s' is not of the form 'id' or 'id >= 1.2'"):format(written), "requires")
        end
        return { id = id, bounds = bounds, written = written }
    end)
    manifest.game, manifest.unknownFields = manifest.game or games.default, unknownFields
    return manifest
end

---@param manifest Manifest
---@return string name of a file
function manifests.zipNameOf(manifest)
    return ("%s-%s.zip"):format(manifest.id, manifest.version:gsub("[^%w.]", "_"):sub(1, 40))
end

---@param mod Mod
---@return Fault[] warnings
function manifests.doubtsAbout(mod)
    local place = { file = mod.root .. "/mod.lua", line = 1 }
    local known = table.concat(spelling.keysOf(FIELDS), ", ")
    return lists.map(mod.manifest.unknownFields, function(name)
        local message = ("the field '%s' is passed over; a manifest has %s"):format(name, known)
        return Fault.warning(message, Fault.placeOfWord(place, name))
    end)
end

return manifests

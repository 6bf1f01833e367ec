-- A folder of content scripts. Each runs once, with globals of the mod's own.
local Fault = require("lib.Fault")
local bundle = require("engine.bundle")
local folders = require("lib.folders")
local lists = require("lib.lists")
local spelling = require("lib.spelling")
local strict = require("lib.strict")
local texts = require("lib.texts")

local GLOBALS = {
    "assert",
    "class",
    "color",
    "error",
    "ipairs",
    "pairs",
    "select",
    "tonumber",
    "tostring",
    "type",
    "vec2",
}

---@class Mod
---@field prefix string what the mod's names start with; empty for shipped content
---@field root string
---@field private modules table<string, any> what `require` gives, by name
---@field private globals table
---@overload fun(prefix: string, root: string): Mod
local Mod = class()

function Mod:init(prefix, root)
    self.prefix, self.root = prefix, root
    self.modules = {}
    self.globals = {
        math = lists.copy(math),
        string = lists.copy(string),
        table = lists.copy(table),
        require = function(name)
            return self:require(name)
        end,
    }
    self.globals.math.random, self.globals.math.randomseed = nil, nil
    for _, name in ipairs(GLOBALS) do
        self.globals[name] = _G[name]
    end
    strict(self.globals)
end

---@private
---@param name string
---@return any
function Mod:require(name)
    if self.modules[name] == nil then
        local path = ("%s/%s.lua"):format(self.root, name:gsub("%.", "/"))
        local source = bundle.read(path)
            or error(spelling.unknown("module", name, spelling.keysOf(self.modules)), 0)
        local chunk, fault = load(texts.fromFile(source, path), "@" .. path, "t", self.globals)
        self.modules[name] = (chunk or error(fault, 0))() or true
    end
    return self.modules[name]
end

---Runs every script in order of path. One that fails is reported, and the rest still run.
---@param registry Registry
---@param publicModules table<string, table>
function Mod:load(registry, publicModules)
    self.modules = lists.copy(publicModules)
    for _, path in ipairs(folders.filesBelow(self.root, ".lua")) do
        local name = path:sub(#self.root + 2, -#".lua" - 1):gsub("/", ".")
        local succeeded, fault =
            Fault.try(registry.within, registry, self, self.require, self, name)
        if not succeeded then
            registry.active = nil
            table.insert(registry.faults, fault)
        end
    end
end

return Mod

local Fault = require("lib.Fault")
local bundle = require("engine.bundle")
local folders = require("lib.folders")
local guard = require("lib.guard")
local lists = require("lib.lists")
local sandbox = require("lib.sandbox")
local scope = require("lib.scope")
local spelling = require("lib.spelling")
local texts = require("lib.texts")

---@class Manifest
---@field id string
---@field name? string
---@field description? string
---@field version string
---@field api integer
---@field game string
---@field requires string[]

---A folder of scripts and art. Each script runs once, in a sandbox of the mod's own.
---@class Mod
---@field root string in the bundle
---@field files string[]
---@field manifest? Manifest shipped content has none
---@field prefix string what the mod's names start with; empty for shipped content
---@field globals table
---@field private modules table<string, any> what `require` gives: by public name, or by path
---@overload fun(root: string): Mod
local Mod = class()

local LOADING = {}

function Mod:init(root)
    self.root, self.files, self.prefix = root, folders.filesBelow(root), ""
    self.modules = {}
    self.globals = sandbox.newGlobals({
        require = function(name)
            return self:require(name)
        end,
    })
end

---Lets the mod `require` something of the game's.
---@param name string
---@param module any which must be the mod's own to change
function Mod:offer(name, module)
    self.modules[name] = module
end

---@param path string
---@return string relative to the mod's root
function Mod:relative(path)
    return path:sub(#self.root + 2)
end

---@param path string
---@return boolean
function Mod:isTest(path)
    local relative = self:relative(path)
    return relative:find("^tests/") ~= nil or ("/" .. relative):find("/test_[^/]*$") ~= nil
end

---@return string[] paths of every script but the manifest
function Mod:scripts()
    return lists.filter(self.files, function(path)
        return folders.extension(path) == "lua" and self:relative(path) ~= "mod.lua"
    end)
end

---@param path string
---@param globals table
---@return any
function Mod.runFile(path, globals)
    local place = { file = path, line = 1 }
    local bytes, reason = bundle.read(path)
    local source = texts.fromFile(bytes or error(Fault(reason --[[@as string]])), path)
    -- An empty file compiles, but is most often an editor halfway through saving.
    if not source:find("%S") then
        error(Fault("this file is empty", place))
    end
    local chunk, complaint = load(source, "@" .. path, "t", globals)
    if not chunk then
        local line, message = tostring(complaint):match(":(%d+): (.*)")
        error(
            Fault(
                message or tostring(complaint),
                { file = path, line = math.tointeger(tonumber(line)) or 1 }
            )
        )
    end
    return scope.within({ mod = scope.current.mod, place = place }, chunk)
end

---@private
---@param path string
---@return any
function Mod:runOnce(path)
    if self.modules[path] == LOADING then
        error(("'%s' failed to load, or requires itself"):format(self:relative(path)), 0)
    elseif self.modules[path] == nil then
        self.modules[path] = LOADING
        self.modules[path] = scope.within({ mod = self }, Mod.runFile, path, self.globals) or true
    end
    return self.modules[path]
end

---@param name string a public module, or one of the mod's files, as in "folder.file"
---@return any
function Mod:require(name)
    local names = lists.filter(spelling.keysOf(self.modules), function(known)
        return not known:find("/")
    end)
    if lists.indexOf(names, name) then
        return self.modules[name]
    end
    for _, path in ipairs(self:scripts()) do
        local own = self:relative(path):sub(1, -#".lua" - 1):gsub("/", ".")
        if own == tostring(name):gsub("/", ".") then
            return self:runOnce(path)
        end
        names[#names + 1] = own
    end
    error(spelling.unknown("module", name, names), 0)
end

---Runs every script but the tests, in order of path. One that fails does not stop the rest.
---@return Fault[]
function Mod:load()
    local faults = {}
    for _, path in ipairs(self:scripts()) do
        if not self:isTest(path) and self.modules[path] == nil then
            local succeeded, fault = guard.try(self.runOnce, self, path)
            faults[#faults + 1] = not succeeded and fault or nil
        end
    end
    return faults
end

return Mod

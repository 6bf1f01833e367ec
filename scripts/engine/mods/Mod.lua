local Fault = require("engine.base.Fault")
local bundle = require("engine.bundle")
local compile = require("engine.base.compile")
local folders = require("engine.base.folders")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local sandbox = require("engine.mods.sandbox")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")
local texts = require("engine.base.texts")

---A folder of scripts and art. Each script runs once, in a sandbox of the mod's own.
---@class Mod: Author
---@field root string in the bundle
---@field files string[]
---@field unread string[] why each of the rest is passed over
---@field named table<string, true> by path, the files that its definitions name
---@field changesOthers? boolean whether it has patched, replaced or tuned what is not its own
---@field manifest? Manifest shipped content has none
---@field prefix string what the mod's names start with; empty for shipped content
---@field globals table
---@field private providers table<string, fun(): any> make the public modules, when first required
---@field private pathsByName table<string, string> its scripts, as `require` names them
---@field private modules table<string, any> what `require` gives: by public name, or by path
---@overload fun(root: string): Mod
local Mod = class()

local LOADING = {}

---@param line string
---@return boolean
local function requiresTestingTool(line)
    local name = line:match("^%a[%w_ ]*=%s*require[%s(]*[\"']([%a.]+)") or ""
    return name == "luaunit" or name:find("^%a+%.Scenario$") ~= nil
end

function Mod:init(root)
    self.root, self.prefix = root, ""
    self.files, self.unread = folders.filesBelow(root)
    self.api, self.side, self.modules, self.providers = scope.API, scope.SHIPPED, {}, {}
    self.pathsByName, self.named = {}, {}
    for _, path in ipairs(self:scripts()) do
        local name = self:relative(path):sub(1, -#".lua" - 1):gsub("/", ".")
        self.pathsByName[name] = self.pathsByName[name] or path
    end
    self.globals = sandbox.newGlobals({
        require = function(name)
            return self:require(name)
        end,
    })
end

---Makes it a stranger's. Without a manifest it is shipped content.
---@param manifest Manifest
function Mod:introduce(manifest)
    self.manifest, self.prefix = manifest, manifest.id .. ":"
    self.api, self.side = manifest.api, scope.MODS
end

---Lets the mod `require` something of the game's.
---@param name string
---@param provide fun(): any its result must be the mod's own to change
function Mod:offer(name, provide)
    self.providers[name], self.modules[name] = provide, nil
end

---@param path string
---@return string relative to the mod's root
function Mod:relative(path)
    return path:sub(#self.root + 2)
end

---Finds one of its files, and notes that it is in use.
---@param written string from the mod's top, with either sort of slash
---@return string? path
---@return string? complaint
function Mod:locate(written)
    local names = {}
    for name in written:gmatch("[^/\\]+") do
        if name == ".." and not table.remove(names) or written:find("^%a?:?[/\\]") then
            return nil, ("'%s' is outside the mod"):format(written)
        end
        names[#names + 1] = name ~= "." and name ~= ".." and name or nil
    end
    local path = self.root .. "/" .. table.concat(names, "/")
    if lists.indexOf(self.files, path) then
        self.named[path] = true
        return path
    end
    local known = lists.map(self.files, function(file)
        return self:relative(file)
    end)
    return nil, select(2, bundle.kind(path)) or spelling.unknown("file", written, known)
end

---@param path string
---@return boolean whether it is in `tests/`, or in a folder such as `Tests/` or `test/`
function Mod:isInFolderOfTests(path)
    return self:relative(path):lower():find("^tests?/") ~= nil
end

---@param relative string a path within a mod
---@return boolean
function Mod.isNamedAsTest(relative)
    return (relative:find("^tests/") or ("/" .. relative):find("/test_[^/]*$")) ~= nil
end

---A file named in another way may be content, unless it asks for what only tests are given.
---@param path string
---@return boolean
function Mod:isTest(path)
    local relative = self:relative(path)
    if Mod.isNamedAsTest(relative) then
        return true
    end
    local lines = relative:lower():find("test") and Fault.linesOf(path) or {}
    return lists.find(lines, requiresTestingTool) ~= nil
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
    local chunk = compile(source, path, globals)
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
    if self.providers[name] then
        self.modules[name] = self.modules[name] or self.providers[name]()
        return self.modules[name]
    end
    local path = self.pathsByName[tostring(name):gsub("/", ".")]
    if not path then
        local names =
            lists.extend(spelling.keysOf(self.providers), spelling.keysOf(self.pathsByName))
        error(spelling.unknown("module", name, names), 0)
    end
    return self:runOnce(path)
end

---@param path string
---@return boolean whether it has been run, or required
function Mod:hasRun(path)
    return self.modules[path] ~= nil
end

---Runs every script but the tests, in order of path. One that fails does not stop the rest.
---@return Fault[]
function Mod:load()
    local faults = {}
    for _, path in ipairs(self:scripts()) do
        if not self:isTest(path) and not self:hasRun(path) then
            local succeeded, fault = guard.try(self.runOnce, self, path)
            faults[#faults + 1] = not succeeded and fault or nil
        end
    end
    return faults
end

return Mod

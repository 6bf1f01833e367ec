-- Loads a mod's own tests. They are a stranger's code like the rest, and run in its sandbox.
local Mod = require("lib.Mod")
local lists = require("lib.lists")
local sandbox = require("lib.sandbox")
local scope = require("lib.scope")
local sources = require("lib.sources")
local spelling = require("lib.spelling")
local watchdog = require("engine.watchdog")

local modTests = {}

local SECONDS_PER_TEST = 10

local function doNothing() end

---@param luaunit table
---@return table assertions and nothing that reaches a file or the process
local function assertionsOf(luaunit)
    -- A test file may end by starting LuaUnit itself.
    local assertions = { run = doNothing, LuaUnit = { run = doNothing } }
    for _, name in ipairs(spelling.keysOf(luaunit)) do
        local isAssertion = name:find("^assert") or name:find("^fail") or name:find("^skip")
        if isAssertion and type(luaunit[name]) == "function" then
            assertions[name] = luaunit[name]
        end
    end
    return assertions
end

---@param mod Mod
---@param test function
---@return function
local function watched(mod, test)
    return function(...)
        local succeeded, problem =
            watchdog.call(SECONDS_PER_TEST, tostring, scope.within, { mod = mod }, test, ...)
        scope.current = {}
        if not succeeded then
            error(sources.translate(problem), 0)
        end
    end
end

---@param mod Mod
---@param suite any a test function, or a table of them
---@return any
local function watchedSuite(mod, suite)
    if type(suite) ~= "table" then
        return type(suite) == "function" and watched(mod, suite) or nil
    end
    local copy = lists.copy(suite)
    for name, member in next, copy do
        copy[name] = type(member) == "function" and watched(mod, member) or member
    end
    return copy
end

---@param mod Mod
---@param path string
---@param luaunit table
---@return table globals those that the file defined, ready to run
function modTests.load(mod, path, luaunit)
    mod:offer("luaunit", assertionsOf(luaunit))
    local helper = mod.manifest.game .. ".Scenario"
    mod:offer(helper, sandbox.constructorOf(require(helper)))
    local globals, defined = lists.copy(mod.globals), {}
    globals.os = { exit = doNothing }
    scope.within({ mod = mod }, Mod.runFile, path, globals)
    for _, name in ipairs(spelling.keysOf(globals)) do
        defined[name] = luaunit.LuaUnit.isTestName(name) and watchedSuite(mod, globals[name]) or nil
    end
    return defined
end

return modTests

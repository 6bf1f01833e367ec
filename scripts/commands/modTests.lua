-- Loads a mod's own tests. They are a stranger's code like the rest, and run in its sandbox.
local Mod = require("engine.mods.Mod")
local blame = require("engine.mods.blame")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local scope = require("engine.mods.scope")
local spelling = require("engine.base.spelling")
local standIns = require("commands.standIns")
local watchdog = require("engine.watchdog")

local modTests = {}

local SECONDS_PER_TEST = 10

---@param luaunit table
---@return table assertions and nothing that reaches a file or the process
local function assertionsOf(luaunit)
    local assertions = standIns.starters()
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
            watchdog.call(SECONDS_PER_TEST, blame.caught, scope.within, { mod = mod }, test, ...)
        scope.current = {}
        if not succeeded then
            error(tostring(problem), 0)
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
    mod:offer("luaunit", function()
        return assertionsOf(luaunit)
    end)
    mod:offer(mod.manifest.game .. ".Scenario", function()
        return games.scenario(mod.manifest.game)
    end)
    local globals, defined = lists.copy(mod.globals), {}
    globals.os = { exit = standIns.exit(luaunit) }
    scope.within({ mod = mod }, Mod.runFile, path, globals)
    for _, name in ipairs(spelling.keysOf(globals)) do
        local isFixture = name == "setupSuite" or name == "teardownSuite"
        if isFixture or luaunit.LuaUnit.isTestName(name) then
            defined[name] = watchedSuite(mod, globals[name])
        end
    end
    return defined
end

return modTests

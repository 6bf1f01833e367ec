-- Finds the tests that a command line names, and loads those that belong to no mod.
local clock = require("engine.clock")
local compile = require("engine.base.compile")
local console = require("engine.base.console")
local facade = require("engine.mods.facade")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local scope = require("engine.mods.scope")
local standIns = require("commands.standIns")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

local testFiles = {}

local LARGEST_SCRIPT = 8 << 20

---@param path string
---@param globals table
---@return any
local function runFile(path, globals)
    local source, reason = storage.read(path, LARGEST_SCRIPT)
    return compile(texts.fromFile(source or error(reason, 0), path), path, globals)()
end

---@return table globals that may be read and set freely, as test frameworks expect
local function looseGlobals()
    local globals = lists.copy(_G) --[[@as table]]
    globals._G, globals.os = globals, lists.copy(os)
    return globals
end

---LuaUnit compares and prints a table by its fields. Of a face it must see only those on offer.
---@param subject table
---@return function, table
local function visibleFields(subject)
    return next, facade.subjectOf(subject) and lists.copy(subject) or subject
end

---Two entities with the same fields are not equal, so those that have names pass for userdata.
---@param value any
---@return string
local function comparableType(value)
    local isNamed = facade.subjectOf(value) and debug.getmetatable(value).__tostring
    return isNamed and "userdata" or type(value)
end

---An error leaves the scope as it was inside, and LuaUnit catches errors.
---@param catch function
---@return function
local function keepingScope(catch)
    return function(...)
        return scope.leave(scope.current, catch(...))
    end
end

---Where LuaUnit reports, since what it quotes may be a mod's.
local OUTPUT = {
    write = function(_, ...)
        console.write(...)
    end,
    flush = function()
        io.stdout:flush()
    end,
}

---LuaUnit replaces `os.exit` and reseeds `math.random` as it loads, so it gets its own.
---@return table
function testFiles.loadLuaUnit()
    local path = package.searchpath("luaunit", package.path)
        or error("LuaUnit is not installed; on Debian its package is lua-unit", 0)
    local globals = looseGlobals()
    globals.os.clock = clock.seconds -- so that a test's time includes the programs that it starts
    globals.math = lists.copy(math)
    globals.math.randomseed = function() end
    globals.pairs, globals.type = visibleFields, comparableType
    globals.pcall, globals.xpcall = keepingScope(pcall), keepingScope(xpcall)
    globals.io = setmetatable({ stdout = OUTPUT }, { __index = io })
    function globals.print(text)
        console.write(tostring(text or ""), "\n")
    end
    local luaunit = runFile(path, globals)
    local assertIsTable = luaunit.assertIsTable
    function luaunit.assertIsTable(value, ...)
        return assertIsTable(facade.subjectOf(value) and {} or value, ...)
    end
    -- Having sorted an error, LuaUnit uses its text as a pattern, which a stray bracket breaks.
    local sortError = luaunit.adjust_err_msg_with_iter
    function luaunit.adjust_err_msg_with_iter(message, iteration)
        local isSorted, text, status = pcall(sortError, message, iteration)
        if status == luaunit.NodeStatus.ERROR and type(message) == "string" or not isSorted then
            return message, luaunit.NodeStatus.ERROR
        end
        return text, status
    end
    return luaunit
end

---@param path string
---@return boolean
function testFiles.isNamedAsTest(path)
    local name = path:match("[^/]*$"):lower()
    return (name:find("^test.*%.lua$") or name:find("_tests?%.lua$")) ~= nil
end

---@param path string
---@param found string[]
local function findTestFiles(path, found)
    local names = storage.list(path)
    if not names then
        table.insert(found, path)
        return
    end
    table.sort(names)
    for _, name in ipairs(names) do
        local child = path:gsub("/$", "") .. "/" .. name
        if not name:find("^%.") and (testFiles.isNamedAsTest(name) or storage.list(child)) then
            findTestFiles(child, found)
        end
    end
end

---@param name string
---@return any module what a mod's test would get, if it is one of the games' public names
local function publicModule(name)
    local game, rest = name:match("^(%a+)(.*)$")
    if lists.indexOf(games.names, game) and rest == ".Scenario" then
        return games.scenario(game)
    end
    local library = lists.indexOf(games.names, game) and games.rules(game).library
    return library and library.shipped:require(name)
end

---A test file may require the files beside it, and may end by starting LuaUnit itself.
---@param path string
---@param luaunit table
---@param helpers table<string, any> by path
---@return table globals those that the file defined
function testFiles.load(path, luaunit, helpers)
    local globals = looseGlobals()
    globals.os.exit = standIns.exit(luaunit)
    local inertLuaUnit = setmetatable(standIns.starters(), { __index = luaunit })
    globals.require = function(name)
        local beside = (path:match("^(.*/)") or "") .. name:gsub("%.", "/") .. ".lua"
        if name == "luaunit" then
            return inertLuaUnit
        elseif helpers[beside] == nil and storage.read(beside, LARGEST_SCRIPT) then
            helpers[beside] = runFile(beside, globals) or true
        end
        return helpers[beside] or publicModule(name) or require(name)
    end
    runFile(path, globals)
    return globals
end

---@param path string
---@return string? root the mod that this path is, or is in
local function modAround(path)
    if path:lower():find("%.zip$") then
        return path
    end
    local folder = path:match("^(.*[^/])/*$")
    while folder and storage.fingerprint(folder .. "/mod.lua") == 0 do
        folder = folder:match("^(.*[^/])/+[^/]*$")
            or (folder ~= "." and not folder:find("^/") and "." or nil)
    end
    return folder
end

---@param operands string[]
---@return string[] modPaths
---@return string[] plainFiles tests that belong to no mod
function testFiles.sortOut(operands)
    local modPaths, plainFiles = {}, {}
    for _, operand in ipairs(operands) do
        local paths = { modAround(operand) }
        if #paths == 0 then
            findTestFiles(operand, paths)
        end
        for _, path in ipairs(paths) do
            local root = modAround(path)
            if not (root and lists.indexOf(modPaths, root)) then
                table.insert(root and modPaths or plainFiles, root or path)
            end
        end
    end
    return modPaths, plainFiles
end

return testFiles

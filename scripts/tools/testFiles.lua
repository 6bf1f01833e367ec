-- Finds the tests that a command line names, and loads those that belong to no mod.
local clock = require("engine.clock")
local lists = require("lib.lists")
local storage = require("engine.storage")
local texts = require("lib.texts")

local testFiles = {}

local LARGEST_SCRIPT = 8 << 20

---@param path string
---@param globals table
---@return any
local function runFile(path, globals)
    local source, reason = storage.read(path, LARGEST_SCRIPT)
    local chunk, fault =
        load(texts.fromFile(source or error(reason, 0), path), "@" .. path, "t", globals)
    return (chunk or error(fault, 0))()
end

---@return table globals that may be read and set freely, as test frameworks expect
local function looseGlobals()
    local globals = lists.copy(_G) --[[@as table]]
    globals._G, globals.os = globals, lists.copy(os)
    return globals
end

---LuaUnit replaces `os.exit` and reseeds `math.random` as it loads, so it gets its own.
---@return table
function testFiles.loadLuaUnit()
    local path = package.searchpath("luaunit", package.path)
        or error("LuaUnit is not installed; on Debian its package is lua-unit", 0)
    local globals = looseGlobals()
    globals.os.clock = clock.seconds -- so that a test's time includes the programs that it starts
    globals.math = lists.copy(math)
    globals.math.randomseed = function() end
    globals.pairs = function(subject)
        return next, subject
    end
    return runFile(path, globals)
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
        if not name:find("^%.") and (name:find("^test.*%.lua$") or storage.list(child)) then
            findTestFiles(child, found)
        end
    end
end

---A test file may require the files beside it, and may end by starting LuaUnit itself.
---@param path string
---@param luaunit table
---@param helpers table<string, any> by path
---@return table globals those that the file defined
function testFiles.load(path, luaunit, helpers)
    local globals = looseGlobals()
    globals.os.exit = function() end
    local inertRunner = { run = function() end }
    local facade = setmetatable(
        { LuaUnit = inertRunner, run = inertRunner.run },
        { __index = luaunit }
    )
    globals.require = function(name)
        local beside = (path:match("^(.*/)") or "") .. name:gsub("%.", "/") .. ".lua"
        if name == "luaunit" then
            return facade
        elseif helpers[beside] == nil and storage.read(beside, LARGEST_SCRIPT) then
            helpers[beside] = runFile(beside, globals) or true
        end
        return helpers[beside] or require(name)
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

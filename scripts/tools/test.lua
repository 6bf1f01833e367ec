-- `undercroft test`: LuaUnit on the real bindings.
local console = require("host.console")
local guard = require("lib.guard")
local library = require("dungeon.library")
local lists = require("lib.lists")
local modTests = require("tools.modTests")
local spelling = require("lib.spelling")
local storage = require("engine.storage")
local texts = require("lib.texts")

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
local function loadLuaUnit()
    local path = package.searchpath("luaunit", package.path)
        or error("LuaUnit is not installed; on Debian its package is lua-unit", 0)
    local globals = looseGlobals()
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
local function loadTestFile(path, luaunit, helpers)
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
local function sortOut(operands)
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

---Installed mods are left out, so that a test gives the same result on every machine.
---@param options Options
return function(options)
    local modPaths, plainFiles = sortOut(options.operands)
    local luaunit, suites, helpers, unloadable = loadLuaUnit(), {}, {}, 0
    local function collect(loaded, globals)
        if not loaded then
            console.fault(globals)
            unloadable = unloadable + 1
        end
        for _, name in ipairs(loaded and spelling.keysOf(globals) or {}) do
            suites[#suites + 1] = luaunit.LuaUnit.isTestName(name) and { name, globals[name] }
                or nil
        end
    end

    for _, fault in
        ipairs(library:load({ mods = lists.extend(lists.copy(options.mods or {}), modPaths) }))
    do
        collect(fault.isWarning, fault.isWarning and {} or fault)
    end
    for _, shelved in ipairs(library.shelf.all) do
        local mod = lists.indexOf(modPaths, shelved.path) and not shelved.fault and shelved.mod
        for _, path in ipairs(mod and mod:scripts() or {}) do
            if path:find("/test[^/]*$") and shelved.mod:isTest(path) then
                collect(guard.try(modTests.load, mod, path, luaunit))
            end
        end
    end
    for _, path in ipairs(plainFiles) do
        collect(guard.try(loadTestFile, path, luaunit, helpers))
    end

    local runner = luaunit.LuaUnit.new()
    runner:setOutputType(#suites > 0 and "text" or "nil")
    runner:runSuiteByInstances(suites)
    -- Not LuaUnit's own status, which is 0 after 256 failures and after no tests.
    local passed, failed = runner.result.successCount, runner.result.notSuccessCount + unloadable
    io.write(("%d passed, %d failed\n"):format(passed, failed))
    if failed > 0 or passed == 0 then
        console.fault(failed > 0 and "undercroft: tests failed" or "undercroft: no test was found")
    end
end

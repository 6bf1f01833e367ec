-- `undercroft test`: LuaUnit on the real bindings.
local Fault = require("lib.Fault")
local console = require("host.console")
local lists = require("lib.lists")
local loadContent = require("dungeon.loadContent")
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

---@param options Options
return function(options)
    for _, fault in ipairs(loadContent()) do
        console.fault(fault)
    end
    local luaunit, paths, suites, helpers, unloadable = loadLuaUnit(), {}, {}, {}, 0
    for _, path in ipairs(options.operands) do
        findTestFiles(path, paths)
    end
    for _, path in ipairs(paths) do
        local loaded, globals = Fault.try(loadTestFile, path, luaunit, helpers)
        if not loaded then
            console.fault(globals)
            unloadable = unloadable + 1
        end
        for _, name in ipairs(loaded and spelling.keysOf(globals) or {}) do
            suites[#suites + 1] = luaunit.LuaUnit.isTestName(name) and { name, globals[name] }
                or nil
        end
    end

    local runner = luaunit.LuaUnit.new()
    runner:setOutputType("text")
    runner:runSuiteByInstances(suites)
    -- Not LuaUnit's own status, which is 0 after 256 failures and after no tests.
    local passed, failed = runner.result.successCount, runner.result.notSuccessCount + unloadable
    io.write(("%d passed, %d failed\n"):format(passed, failed))
    if failed > 0 or passed == 0 then
        console.fault(failed > 0 and "undercroft: tests failed" or "undercroft: no test was found")
    end
end

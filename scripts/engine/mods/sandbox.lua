-- The globals of a script that a stranger wrote. It gets its own copy of every table, and only
-- functions that reach no file, process, bytecode or host table.
local classMaker = require("engine.base.classMaker")
local console = require("engine.base.console")
local dice = require("engine.state.dice")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local scope = require("engine.mods.scope")
local sources = require("engine.base.sources")
local strict = require("engine.base.strict")
local watchdog = require("engine.watchdog")

local sandbox = {}

local SHARED = { "assert", "error", "ipairs", "pairs", "rawequal", "select", "tonumber", "type" }

-- Every string leads to the real string library, so this goes for the host too.
rawset(string, "dump", nil)

-- The metatables that scripts made. They may see and change no others.
local theirs = setmetatable({}, { __mode = "k" })

---Stops a class's instances from leading to the class itself, through `__index` or `_base`.
---Call it once the class is complete.
---@param made any
function sandbox.seal(made)
    local members = {}
    for name, member in pairs(made) do
        if not (name:find("^__") or name == "_base") then
            members[name] = member
        end
    end
    made.__index, made.__gc, made.__mode = members, nil, nil
end

---@param subject any
---@return any
local function getOwnMetatable(subject)
    return theirs[debug.getmetatable(subject)] and getmetatable(subject) or nil
end

---@param subject table
---@param metatable table?
---@return table
local function setOwnMetatable(subject, metatable)
    local present = debug.getmetatable(subject)
    if present and not theirs[present] then
        error("this value's metatable belongs to the game", 2)
    end
    if type(metatable) == "table" then
        -- A finaliser cannot be interrupted, and both depend on when the collector runs.
        if rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil then
            error("__gc and __mode are not available to mods", 2)
        end
        theirs[metatable] = true
    end
    return setmetatable(subject, metatable)
end

local newClass = classMaker({ setmetatable = setOwnMetatable })

---@param base? any
---@return any
local function ownClass(base)
    local made = newClass(base)
    theirs[made] = true
    return made
end

---Running out of memory is not a script's to catch.
local function unlessOutOfMemory(succeeded, ...)
    if not succeeded and ... == guard.OUT_OF_MEMORY then
        error(guard.OUT_OF_MEMORY, 0)
    end
    return succeeded, ...
end

---@param outer Scope
local function restoringScope(outer, ...)
    scope.current = outer
    return unlessOutOfMemory(...)
end

local function protectedCall(action, ...)
    return restoringScope(scope.current, pcall(action, ...))
end

---The handler runs after the stack has unwound, where the watchdog can still stop it.
local function handledCall(action, handler, ...)
    local results = table.pack(protectedCall(action, ...))
    if not results[1] then
        return false, handler(results[2])
    end
    return table.unpack(results, 1, results.n)
end

local function resume(routine, ...)
    return restoringScope(scope.current, watchdog.resume(routine, ...))
end

local function raisingFailure(succeeded, ...)
    if not succeeded then
        error((...), 0)
    end
    return ...
end

local function wrap(body)
    local routine = coroutine.create(body)
    return function(...)
        return raisingFailure(resume(routine, ...))
    end
end

---`next`, in the order of `pairs`.
local function orderedNext(subject, after)
    local isPast = after == nil
    for key, value in pairs(subject) do
        if isPast then
            return key, value
        end
        isPast = rawequal(key, after)
    end
    if not isPast then
        error(
            "'next' was given a key that is not in the table; to clear fields in a loop, use pairs",
            2
        )
    end
end

local serials, serialCount = setmetatable({}, { __mode = "k" }), 0
local HAS_ADDRESS = { table = true, ["function"] = true, thread = true, userdata = true }

---`tostring`, with a serial number in place of an address, which would differ in each process.
---@param value any
---@return string
local function steadyToString(value)
    local metatable = debug.getmetatable(value)
    if not HAS_ADDRESS[type(value)] or (metatable and rawget(metatable, "__tostring")) then
        return tostring(value)
    elseif not serials[value] then
        serialCount = serialCount + 1
        serials[value] = serialCount
    end
    return ("%s: %d"):format(type(value), serials[value])
end

local function printToConsole(...)
    local words = {}
    for index = 1, select("#", ...) do
        words[index] = tostring((select(index, ...)))
    end
    console.note(sources.translate(table.concat(words, "\t")))
end

---@param made any
---@return function constructor which does not lead to the class
function sandbox.constructorOf(made)
    sandbox.seal(made)
    return function(...)
        return made(...)
    end
end

---@param extras table<string, any> more globals
---@return table globals in which an undeclared name is an error
function sandbox.newGlobals(extras)
    local globals = {
        class = ownClass,
        color = sandbox.constructorOf(color),
        vec2 = sandbox.constructorOf(vec2),
        getmetatable = getOwnMetatable,
        setmetatable = setOwnMetatable,
        next = orderedNext,
        pcall = protectedCall,
        xpcall = handledCall,
        print = printToConsole,
        tostring = steadyToString,
        math = lists.copy(math),
        string = lists.copy(string),
        table = lists.copy(table),
        utf8 = lists.copy(utf8),
        coroutine = {
            create = coroutine.create,
            status = coroutine.status,
            yield = coroutine.yield,
            resume = resume,
            wrap = wrap,
        },
    }
    globals.math.random = dice.random
    globals.math.randomseed = function() end -- the run's seed decides everything
    for _, name in ipairs(SHARED) do
        globals[name] = _G[name]
    end
    for name, value in pairs(extras) do
        globals[name] = value
    end
    strict(globals)
    return globals
end

return sandbox

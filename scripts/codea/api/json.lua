-- A project's `json`: its own copy of dkjson, loaded when first used, with a limit on nesting.
local check = require("codea.api.check")
local dkjson = require("engine.base.dkjson")
local lists = require("engine.base.lists")
local ordered = require("engine.base.ordered")
local run = require("codea.api.run")

local globals = run.globals
local resume, typeof = globals.coroutine.resume, globals.typeof

local DEEPEST = 180
local TOO_DEEP = ("nested over %d deep"):format(DEEPEST)

local json = { null = dkjson.verbatim("null") }

local loaded, library

---dkjson would take a number called `n` for the length of a list, and drop it.
---@param subject table
---@return function iterator
local function fieldsOf(subject)
    local count = rawget(subject, "n")
    if type(count) == "number" then
        subject = lists.copy(subject)
        subject.n = dkjson.verbatim(library().encode(count))
    end
    return ordered.pairs(subject)
end

---Decoding sets a metatable as it enters each table, one call further down its coroutine's stack.
---@param subject table
---@param metatable table
---@return table
local function enterTable(subject, metatable)
    if metatable.__jsontype and debug.getinfo(DEEPEST + 3, "") then
        error(TOO_DEEP, 0)
    end
    return setmetatable(subject, metatable)
end

---@return table
function library()
    loaded = loaded or dkjson.load({ type = typeof, pairs = fieldsOf, setmetatable = enterTable })
    return loaded
end

---Encoding marks each table in this as it enters it, and clears the mark as it leaves.
---@return table
local function newDepthGauge()
    local depth = 0
    return setmetatable({}, {
        __newindex = function(_, _, isEntering)
            if isEntering and depth > DEEPEST then
                error("a table holds itself, or is " .. TOO_DEEP, 0)
            end
            depth = depth + (isEntering and 1 or -1)
        end,
    })
end

---Left to itself, dkjson loses the message for a field that `keyorder` names.
---@param message string
local function refuse(_reason, _value, _state, message)
    error(message, 0)
end

---@param value any
---@param options? table
---@return string
function json.encode(value, options)
    local state = type(options) == "table" and lists.copy(options) or {}
    state.buffer, state.bufferlen, state.tables = nil, nil, newDepthGauge()
    state.exception = state.exception or refuse
    return library().encode(value, state)
end

---Returns the value and the position after it; or nil, a position and what is wrong there.
function json.decode(text, position, null)
    text = check.text(text, 1, "decode")
    local results = table.pack(resume(coroutine.create(library().decode), text, position, null))
    if results[1] then
        return table.unpack(results, 2, results.n)
    elseif results[2] ~= TOO_DEEP then
        error(results[2], 0)
    end
    return nil, position or 1, "the value is " .. TOO_DEEP
end

---@param text string
---@return string
function json.quotestring(text)
    return library().quotestring(text)
end

globals.json, globals.package.loaded.json, globals.package.loaded.dkjson = json, json, json

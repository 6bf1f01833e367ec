-- What Lua 5.1 and 5.2 had, and their way of taking any number where a whole one is needed.
local check = require("codea.api.check")
local lists = require("engine.base.lists")
local run = require("codea.api.run")

local globals = run.globals
local floor, typeOfNumber, random = math.floor, math.type, math.random

---@param value any
---@return any value without its fraction, if it is a number that has one
local function truncated(value)
    if typeOfNumber(value or false) == "float" then
        return math.tointeger(value < 0 and math.ceil(value) or floor(value)) or value
    end
    return value
end

local theirMath, theirString, theirTable = globals.math, globals.string, globals.table

theirMath.atan2, theirMath.mod = math.atan, math.fmod

function theirMath.random(low, high)
    if low == nil then
        return random()
    elseif high == nil then
        low, high = 1, low
    end
    low, high = check.whole(low, 1, "random"), check.whole(high, 2, "random")
    return random(math.min(low, high), math.max(low, high))
end

function theirMath.randomseed(seed)
    math.randomseed(check.whole(seed or os.time(), 1, "randomseed"))
end

if run.options.seed or run.options.headless then
    math.randomseed(run.options.seed or 1)
end

function theirMath.pow(base, power)
    return base ^ power
end

function theirMath.log10(number)
    return math.log(number, 10)
end

function theirMath.ldexp(mantissa, exponent)
    local half = exponent // 2
    return mantissa * 2.0 ^ half * 2.0 ^ (exponent - half)
end

function theirMath.frexp(number)
    if number == 0 or number - number ~= 0 then
        return number, 0
    end
    local exponent = floor(math.log(math.abs(number), 2))
    while math.abs(theirMath.ldexp(number, -exponent)) >= 1 do
        exponent = exponent + 1
    end
    return theirMath.ldexp(number, -exponent), exponent
end

function theirMath.sinh(number)
    return (math.exp(number) - math.exp(-number)) / 2
end

function theirMath.cosh(number)
    return (math.exp(number) + math.exp(-number)) / 2
end

function theirMath.tanh(number)
    return 1 - 2 / (math.exp(2 * number) + 1)
end

function globals.rsqrt(number)
    return 1 / math.sqrt(number)
end

function theirString.format(template, ...)
    local values, position = table.pack(...), 0
    for conversion in tostring(template):gmatch("%%[-+ #%d.]*(.)") do
        position = position + (conversion == "%" and 0 or 1)
        if conversion:find("[cdioxX]") then
            values[position] = truncated(values[position])
        end
    end
    return string.format(template, table.unpack(values, 1, values.n))
end

function theirString.sub(text, first, last)
    return string.sub(text, truncated(first), truncated(last))
end

function theirString.byte(text, first, last)
    return string.byte(text, truncated(first), truncated(last))
end

function theirString.rep(text, count, separator)
    return string.rep(text, truncated(count), separator)
end

function theirString.char(...)
    local codes = table.pack(...)
    for index = 1, codes.n do
        codes[index] = truncated(codes[index])
    end
    return string.char(table.unpack(codes, 1, codes.n))
end

theirString.gfind = string.gmatch

-- Every string shares its methods with the host. So the project may add to them, but those that
-- the host calls stay as they are now.
debug.getmetatable("").__index = setmetatable(lists.copy(theirString), {
    __index = function(_, name)
        return rawget(theirString, name)
    end,
})

globals.unpack = table.unpack

function theirTable.getn(list)
    return #list
end

function theirTable.maxn(subject)
    local largest = 0
    for key in next, subject do
        largest = type(key) == "number" and key > largest and key or largest
    end
    return largest
end

---@param walk function `ipairs` or `pairs`
---@return function
local function visitorOf(walk)
    return function(subject, visit)
        for key, value in walk(subject) do
            local result = visit(key, value)
            if result ~= nil then
                return result
            end
        end
    end
end

theirTable.foreach, theirTable.foreachi = visitorOf(globals.pairs), visitorOf(ipairs)

---A position outside the list was once no error.
function theirTable.insert(list, ...)
    if type(list) ~= "table" then
        check.refuse(list, 1, "insert", "table")
    elseif select("#", ...) ~= 2 then
        return table.insert(list, ...)
    end
    local position, value = check.whole(..., 2, "insert"), select(2, ...)
    if position >= 1 and position <= #list then
        table.insert(list, position, value)
    else
        list[position] = value
    end
end

function theirTable.remove(list, position)
    if type(list) ~= "table" then
        check.refuse(list, 1, "remove", "table")
    end
    position = position and check.whole(position, 2, "remove") or #list
    if position >= 1 and position <= #list then
        return table.remove(list, position)
    end
    return nil
end

local bit32 = {}
local WORD = 0xffffffff

---@param value any
---@return integer
local function word(value)
    return check.whole(value, 1, "bit32") & WORD
end

---@param identity integer
---@param combine fun(a: integer, b: integer): integer
---@return function
local function folding(identity, combine)
    return function(...)
        local result = identity
        for _, value in ipairs({ ... }) do
            result = combine(result, word(value))
        end
        return result
    end
end

bit32.band = folding(WORD, function(a, b)
    return a & b
end)
bit32.bor = folding(0, function(a, b)
    return a | b
end)
bit32.bxor = folding(0, function(a, b)
    return a ~ b
end)

function bit32.bnot(value)
    return ~word(value) & WORD
end

function bit32.btest(...)
    return bit32.band(...) ~= 0
end

function bit32.lshift(value, places)
    return word(value) << truncated(places) & WORD
end

function bit32.rshift(value, places)
    return word(value) >> truncated(places) & WORD
end

function bit32.extract(value, first, width)
    return word(value) >> truncated(first) & (1 << truncated(width or 1)) - 1
end

globals.bit32 = bit32

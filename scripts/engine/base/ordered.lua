-- Stand-ins for the parts of Lua whose results differ from one process to the next.
local order = require("engine.order")

local ordered = {}

local anyPairs = pairs

local function finished() end

---Visits numbers, strings, booleans, then entities and tiles, each in ascending order.
---As with Lua's own, fields may be changed or cleared on the way.
---@generic K, V
---@param subject table<K, V>
---@return fun(): K, V
function ordered.pairs(subject)
    if type(subject) ~= "table" then
        error(("bad argument #1 to 'pairs' (table expected, got %s)"):format(type(subject)), 2)
    end
    local metatable = debug.getmetatable(subject)
    if metatable and rawget(metatable, "__pairs") then
        return anyPairs(subject)
    elseif next(subject) == nil then
        return finished
    end
    local keys, position = order.keys(subject), 0
    return function()
        local key, value
        repeat
            position = position + 1
            key = keys[position]
            value = rawget(subject, key)
        until value ~= nil or key == nil
        return key, value
    end
end

local function lessThan(a, b)
    return a < b
end

---@param from any[]
---@param into any[]
---@param first integer
---@param middle integer the last index of the first half
---@param last integer
---@param before fun(a: any, b: any): boolean
local function merge(from, into, first, middle, last, before)
    local left, right = first, middle + 1
    for index = first, last do
        if left > middle or (right <= last and before(from[right], from[left])) then
            into[index] = from[right]
            right = right + 1
        else
            into[index] = from[left]
            left = left + 1
        end
    end
end

---A merge sort, so equal values keep their order.
---@generic T
---@param list T[]
---@param before? fun(a: T, b: T): boolean
function ordered.sort(list, before)
    local count = #list
    local from, into = table.move(list, 1, count, 1, {}), {}
    local width = 1
    while width < count do
        for first = 1, count, 2 * width do
            local middle = math.min(first + width - 1, count)
            merge(from, into, first, middle, math.min(middle + width, count), before or lessThan)
        end
        from, into, width = into, from, 2 * width
    end
    table.move(from, 1, count, 1, list)
end

return ordered

-- Checks of a project's arguments, and the types that pass for Codea's userdata.
local check = {
    ---The name of each of those types, by metatable.
    ---@type table<any, string>
    natives = {},
}

local tonumber, floor, getmetatable = tonumber, math.floor, debug.getmetatable
local natives = check.natives

-- Well within a float, even when a few are added together.
local FARTHEST = 1e30
local LARGEST = (1 << 31) - 1

---@param value any
---@return string? name of its type, if that is one of Codea's
function check.kind(value)
    return natives[getmetatable(value)]
end

---@param value any
---@param position integer
---@param name string the function's
---@param expected string
---@return any never
function check.refuse(value, position, name, expected)
    local message = "bad argument #%d to '%s' (%s expected, got %s)"
    error(message:format(position, name, expected, check.kind(value) or type(value)), 0)
end

---@param value any
---@param position integer
---@param name string
---@return number
function check.number(value, position, name)
    return tonumber(value) or check.refuse(value, position, name, "number")
end

---Older Lua took any number where it needed a whole one, even `math.huge`.
---@param value any
---@param position integer
---@param name string
---@return integer
function check.whole(value, position, name)
    local number = check.number(value, position, name)
    return math.tointeger(floor(number)) or number > 0 and LARGEST or number < 0 and -LARGEST or 0
end

---@param value any
---@param position integer
---@param name string
---@return string
function check.text(value, position, name)
    if type(value) ~= "string" and type(value) ~= "number" then
        check.refuse(value, position, name, "string")
    end
    return tostring(value)
end

---@param name string
---@param first integer the position of `a`
---@return number a
---@return number b
---@return number c
---@return number d
function check.four(name, first, a, b, c, d)
    return tonumber(a) or check.number(a, first, name),
        tonumber(b) or check.number(b, first + 1, name),
        tonumber(c) or check.number(c, first + 2, name),
        tonumber(d) or check.number(d, first + 3, name)
end

---Codea draws nothing, and says nothing, for NaN and infinity.
---@param a number
---@param b number
---@param c number
---@param d number
---@return boolean
function check.areFinite(a, b, c, d)
    return 1.0 * a * a + 1.0 * b * b + 1.0 * c * c + 1.0 * d * d < FARTHEST * FARTHEST
end

---@param value number
---@param low number NaN gives this too
---@param high number
---@return number
function check.within(value, low, high)
    return value >= low and (value < high and value or high) or low
end

return check

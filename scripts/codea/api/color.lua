-- `color`, and colours packed as the painter takes them.
local channelsOf = require("engine.base.channelsOf")
local check = require("codea.api.check")
local parts = require("codea.api.parts")
local run = require("codea.api.run")

local Color = parts("color", { "rx", "gy", "bz", "aw" }, 0)
local number, tonumber = check.number, tonumber

-- Looking a channel up checks and converts the usual ones at once.
local BYTES = {}
for value = 0, 255 do
    BYTES[value] = value
end

local colors = { WHITE = 0xffffffff }

---@param name string the function that was given them
---@return number r
---@return number g
---@return number b
---@return number a
local function checkedChannels(name, r, g, b, a)
    if type(r) == "table" then
        if getmetatable(r) == Color then
            return r[1], r[2], r[3], r[4]
        end
        r, g, b, a = r.r or r, r.g, r.b, r.a
    end
    return check.four(name, 1, channelsOf(r, g, b, a))
end

---From a color, (grey), (grey, a), (r, g, b) or (r, g, b, a).
---@return table
function colors.new(r, g, b, a)
    return setmetatable({ checkedChannels("color", r or 0, g, b, a) }, Color)
end

---@param value number
---@return integer
local function byteOf(value)
    return value > 0 and (value < 255 and BYTES[(value + 0.5) // 1] or 255) or 0
end

---@param name string the function that was given them
---@return integer packed
function colors.pack(name, r, g, b, a)
    if b == nil and BYTES[r] then
        r, g, b, a = channelsOf(r, g)
    end
    local red, green, blue, alpha = BYTES[r], BYTES[g], BYTES[b], BYTES[a or 255]
    if red and green and blue and alpha then
        return alpha << 24 | red << 16 | green << 8 | blue
    end
    r, g, b, a = checkedChannels(name, r, g, b, a)
    return byteOf(a) << 24 | byteOf(r) << 16 | byteOf(g) << 8 | byteOf(b)
end

---@param packed integer
---@return integer r
---@return integer g
---@return integer b
---@return integer a
function colors.unpack(packed)
    return packed >> 16 & 255, packed >> 8 & 255, packed & 255, packed >> 24
end

---@param combine fun(a: number, b: number): number
---@return table color clamped
local function combined(a, b, combine)
    local result = {}
    for slot = 1, 4 do
        local left = tonumber(a) or number(a[slot], 1, "color")
        result[slot] = check.within(combine(left, tonumber(b) or b[slot]), 0, 255)
    end
    return setmetatable(result, Color)
end

function Color.__add(a, b)
    return combined(a, b, function(left, right)
        return left + right
    end)
end

function Color.__sub(a, b)
    return combined(a, b, function(left, right)
        return left - right
    end)
end

function Color.__mul(a, b)
    local whole = (tonumber(a) or tonumber(b)) and 1 or 255
    return combined(a, b, function(left, right)
        return left * right / whole
    end)
end

function Color.__div(a, b)
    return Color.__mul(a, 1 / number(b, 2, "/"))
end

---A share of 1 gives this colour, and 0 the other.
function Color:mix(other, share)
    share = number(share, 2, "mix")
    return combined(self, other, function(own, others)
        return own * share + others * (1 - share)
    end)
end

function Color:blend(other)
    local blended = Color.mix(self, other, self[4] / 255)
    blended[4] = check.within(self[4] + other[4], 0, 255)
    return blended
end

function Color:__tostring()
    return ("(%.0f, %.0f, %.0f, %.0f)"):format(
        self[1] // 1,
        self[2] // 1,
        self[3] // 1,
        self[4] // 1
    )
end

run.globals.color = colors.new

return colors

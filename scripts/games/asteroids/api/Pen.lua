local field = require("games.asteroids.rules.field")

---One run of joined lines, in the field's units.
---@class Stroke
---@field points number[] x and y by turns
---@field color [number, number, number, number]

---Takes down the lines that objects describe. It draws nothing itself, so tests and `check` can
---use it with no window.
---@class Pen
---@field blend number how far the picture is through the last step, from 0 to 1
---@field strokes Stroke[]
---@field private place { x: number, y: number, cosine: number, sine: number }
---@field private ink [number, number, number, number]
---@overload fun(blend: number): Pen
local Pen = class()

local WHITE = { 255, 255, 255, 255 }
local GLOW_REACH = 8

local CIRCLE = {}
for index = 1, 28 do
    CIRCLE[2 * index - 1], CIRCLE[2 * index] = field.polar(360 * index / 28, 1)
end
local SMALL_CIRCLE = { 1, 0, 0.5, 0.87, -0.5, 0.87, -1, 0, -0.5, -0.87, 0.5, -0.87 }

function Pen:init(blend)
    self.blend, self.strokes = blend, {}
end

---Goes to where an object is at this moment between two steps.
---@param object SpaceObject
function Pen:follow(object)
    local behind = 1 - self.blend
    local radians = math.rad(object.angle - object.turned * behind)
    self.ink = WHITE
    self.place = {
        x = object.x - object.dx * behind,
        y = object.y - object.dy * behind,
        cosine = math.cos(radians),
        sine = math.sin(radians),
    }
end

---@param r number each from 0 to 255
---@param g number
---@param b number
---@param a? number
function Pen:color(r, g, b, a)
    self.ink = { r + 0, g + 0, b + 0, (a or 255) + 0 }
end

---@param points number[]
---@param first integer 1 for x, and 2 for y
---@param size number the field's, along that axis
---@return number[] shifts at which some of the points show
local function shiftsOf(points, first, size)
    local low, high = math.huge, -math.huge
    for index = first, #points, 2 do
        low, high = math.min(low, points[index]), math.max(high, points[index])
    end
    local shifts = { 0 }
    shifts[#shifts + 1] = low < GLOW_REACH and size or nil
    shifts[#shifts + 1] = high > size - GLOW_REACH and -size or nil
    return shifts
end

---What crosses an edge is taken down on both sides of it.
---@param points number[] x and y by turns, about the object's centre and along its angle
---@param scale? number
function Pen:lines(points, scale)
    if #points < 4 or #points % 2 == 1 then
        error("lines need two or more points, as x and y by turns", 0)
    end
    local place, placed = self.place, {}
    for index = 1, #points, 2 do
        local x, y = points[index] * (scale or 1), points[index + 1] * (scale or 1)
        placed[index] = place.x + x * place.cosine - y * place.sine
        placed[index + 1] = place.y + x * place.sine + y * place.cosine
        assert(math.abs(placed[index] + placed[index + 1]) < 1e9, "a point is not a finite number")
    end
    for _, across in ipairs(shiftsOf(placed, 1, field.WIDTH)) do
        for _, up in ipairs(shiftsOf(placed, 2, field.HEIGHT)) do
            local shifted = {}
            for index = 1, #placed, 2 do
                shifted[index], shifted[index + 1] = placed[index] + across, placed[index + 1] + up
            end
            table.insert(self.strokes, { points = shifted, color = self.ink })
        end
    end
end

---Like `lines`, and back to the first point.
---@param points number[]
---@param scale? number
function Pen:polygon(points, scale)
    local closed = table.move(points, 1, #points, 1, {})
    self:lines(table.move(points, 1, 2, #points + 1, closed), scale)
end

---@param radius number
function Pen:circle(radius)
    self:polygon(radius < 8 and SMALL_CIRCLE or CIRCLE, radius)
end

return Pen

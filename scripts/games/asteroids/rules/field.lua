-- The field of play, which wraps at its edges, and its geometry. Sines come from a series, since
-- C libraries differ in their last digits and a recording must verify on any machine.
local field = { WIDTH = 1280, HEIGHT = 800, STEPS_PER_SECOND = 60 }

local SERIES_TERMS = 10

---@param degrees number
---@return number
local function sine(degrees)
    local folded = (degrees + 90) % 360 - 90
    local radians = (folded > 90 and 180 - folded or folded) * math.pi / 180
    local sum, term = 0, radians
    for index = 1, SERIES_TERMS do
        sum = sum + term
        term = -term * radians * radians / (2 * index * (2 * index + 1))
    end
    return sum
end

---@param degrees number anticlockwise from east
---@param length number
---@return number x
---@return number y
function field.polar(degrees, length)
    return length * sine(degrees + 90), length * sine(degrees)
end

---The shortest way from one place to another, which may cross an edge.
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return number dx
---@return number dy
---@return number distance
function field.offset(from, to)
    local dx = (to.x - from.x + field.WIDTH / 2) % field.WIDTH - field.WIDTH / 2
    local dy = (to.y - from.y + field.HEIGHT / 2) % field.HEIGHT - field.HEIGHT / 2
    return dx, dy, math.sqrt(dx * dx + dy * dy)
end

---@param seconds number
---@return integer steps at least 1
function field.stepsIn(seconds)
    return math.max(1, math.floor(seconds * field.STEPS_PER_SECOND + 0.5))
end

return field

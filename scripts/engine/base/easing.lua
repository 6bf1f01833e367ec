-- Every easing, each made from the curve of its In form.

---@alias Easing fun(elapsed: number, start: number, change: number, duration: number): number

---@param progress number
---@return number
local function bounceOut(progress)
    local time = progress * 2.75
    if time < 1 then
        return time ^ 2
    end
    -- Each bounce is a parabola that is half as long as the last.
    local middle, halfLength = 1.5, 0.5
    while time > middle + halfLength and halfLength > 0.125 do
        middle, halfLength = middle + 1.5 * halfLength, halfLength / 2
    end
    return 1 + (time - middle) ^ 2 - halfLength ^ 2
end

local OVERSHOOT, PERIOD = 1.70158, 0.3

---@type table<string, fun(progress: number, isHalf?: boolean): number>
local CURVES = {
    sine = function(progress)
        return 1 - math.cos(progress * math.pi / 2)
    end,
    expo = function(progress)
        return progress == 0 and 0 or 2 ^ (10 * (progress - 1))
    end,
    circ = function(progress)
        return 1 - math.sqrt(math.max(0, 1 - progress ^ 2))
    end,
    back = function(progress, isHalf)
        local overshoot = OVERSHOOT * (isHalf and 1.525 or 1)
        return progress ^ 2 * ((overshoot + 1) * progress - overshoot)
    end,
    elastic = function(progress, isHalf)
        local turns = (progress - 1) / (PERIOD * (isHalf and 1.5 or 1))
        return progress == 0 and 0 or 2 ^ (10 * (progress - 1)) * math.cos(2 * math.pi * turns)
    end,
    bounce = function(progress)
        return 1 - bounceOut(1 - progress)
    end,
}
for name, power in pairs({ quad = 2, cubic = 3, quart = 4, quint = 5 }) do
    CURVES[name] = function(progress)
        return progress ^ power
    end
end

---@param curve fun(progress: number): number
---@return Easing
local function easingOf(curve)
    return function(elapsed, start, change, duration)
        return start + change * curve(elapsed / duration)
    end
end

---@param first function
---@param second function
---@param isHalf boolean whether the curves take their stronger form
---@return Easing
local function joined(first, second, isHalf)
    return easingOf(function(progress)
        if progress < 0.5 then
            return first(2 * progress, isHalf) / 2
        end
        return (1 + second(2 * progress - 1, isHalf)) / 2
    end)
end

---@type table<string, Easing>
local easing = {
    linear = easingOf(function(progress)
        return progress
    end),
}

for name, inward in pairs(CURVES) do
    local function outward(progress, isHalf)
        return 1 - inward(1 - progress, isHalf)
    end
    easing[name .. "In"], easing[name .. "Out"] = easingOf(inward), easingOf(outward)
    easing[name .. "InOut"] = joined(inward, outward, true)
    easing[name .. "OutIn"] = joined(outward, inward, false)
end

return easing

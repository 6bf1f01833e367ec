-- Moves a table's numbers to new values over time. Tweens belong to the view, never to state.

---@alias Easing fun(elapsed: number, start: number, change: number, duration: number): number

---@class Tween
---@field seconds number
---@field elapsed number
---@field subject table
---@field start table<any, number>
---@field target table<any, number>
---@field easing Easing
---@field callback? function
---@field arguments table

---@class TweenLibrary
---@overload fun(seconds: number, subject: table, target: table, easing?: any, ...: any): Tween
local tween = { easing = {} } --[[@as any]]

---@type Tween[]
local running = {}

---@param curve fun(progress: number): number
---@return Easing
local function easingOf(curve)
    return function(elapsed, start, change, duration)
        return start + change * curve(elapsed / duration)
    end
end

tween.easing.linear = easingOf(function(progress)
    return progress
end)
for name, power in pairs({ quad = 2, cubic = 3 }) do
    tween.easing[name .. "In"] = easingOf(function(progress)
        return progress ^ power
    end)
    tween.easing[name .. "Out"] = easingOf(function(progress)
        return 1 - (1 - progress) ^ power
    end)
end

local function start(_, seconds, subject, target, easing, callback, ...)
    assert(seconds > 0, "a tween must last longer than 0 seconds")
    if type(easing) == "string" then
        easing = tween.easing[easing] or error(("unknown easing '%s'"):format(easing), 2)
    end
    local started = {
        seconds = seconds,
        elapsed = 0,
        subject = subject,
        start = {},
        target = target,
        easing = easing or tween.easing.linear,
        callback = callback,
        arguments = table.pack(...),
    }
    for key in pairs(target) do
        started.start[key] = subject[key]
    end
    running[#running + 1] = started
    return started
end

---@param seconds number
---@param callback? function
---@return Tween
function tween.delay(seconds, callback, ...)
    return start(nil, seconds, {}, {}, nil, callback, ...)
end

---Leaves the values as they are, and skips the callback.
---@param stopped Tween
function tween.stop(stopped)
    for index, other in ipairs(running) do
        if other == stopped then
            table.remove(running, index)
            return
        end
    end
end

function tween.stopAll()
    running = {}
end

---@return boolean
function tween.anyRunning()
    return #running > 0
end

---@param seconds number
function tween.update(seconds)
    local unfinished, finished = {}, {}
    for _, one in ipairs(running) do
        one.elapsed = one.elapsed + seconds
        local isDue = one.elapsed >= one.seconds
        for key, goal in pairs(one.target) do
            local from = one.start[key]
            one.subject[key] = isDue and goal
                or one.easing(one.elapsed, from, goal - from, one.seconds)
        end
        table.insert(isDue and finished or unfinished, one)
    end
    running = unfinished
    for _, one in ipairs(finished) do
        if one.callback then
            one.callback(table.unpack(one.arguments, 1, one.arguments.n))
        end
    end
end

setmetatable(tween --[[@as table]], { __call = start })
return tween

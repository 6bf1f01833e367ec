-- A project's `tween`: the engine's, with its arguments checked, and with `path`.
local Tweens = require("engine.base.Tweens")
local check = require("codea.api.check")
local run = require("codea.api.run")
local snapshots = require("engine.base.snapshots")

local FIELDS = {
    vec2 = { "x", "y" },
    vec3 = { "x", "y", "z" },
    vec4 = { "x", "y", "z", "w" },
    color = { "r", "g", "b", "a" },
}

local tweens = Tweens(check.kind)
local tween = tweens:library() --[[@as table]]

---@param target any
---@return table fields a vector's or a colour's, by name
local function fieldsOf(target)
    if type(target) ~= "table" then
        check.refuse(target, 3, "tween", "table")
    end
    local names = FIELDS[check.kind(target)]
    if not names then
        return target
    end
    local fields = {}
    for _, name in ipairs(names) do
        fields[name] = target[name]
    end
    return fields
end

---@return Tween
local function start(time, subject, target, ...)
    time = check.number(time, 1, "tween")
    if type(subject) ~= "table" then
        check.refuse(subject, 2, "tween", "table")
    end
    return tweens:start(time, subject, fieldsOf(target), ...)
end

tween.start = start
getmetatable(tween).__call = function(_, ...)
    return start(...)
end

function tween.delay(time, ...)
    return tweens:delay(check.number(time, 1, "tween"), ...)
end

---@param handle any
---@param name string
---@return Tween
local function checked(handle, name)
    return type(handle) == "table" and handle or check.refuse(handle, 1, name, "tween")
end

for _, name in ipairs({ "play", "stop", "reset", "hasExpired" }) do
    local unchecked = tween[name]
    tween[name] = function(handle)
        return unchecked(checked(handle, name))
    end
end

function tween.sequence(...)
    local handles = { ... }
    for index = 2, #handles do
        checked(handles[index], "sequence")
    end
    return tweens:sequence(table.unpack(handles))
end

---A Catmull-Rom spline.
---@param values number[]
---@param progress number 0 to 1
---@return number
local function alongSpline(values, progress)
    local position = 1 + progress * (#values - 1)
    local index = math.max(1, math.min(math.floor(position), #values - 1))
    local t, from, to = position - index, values[index], values[index + 1] or values[index]
    local leaving = (to - (values[index - 1] or from)) / 2
    local arriving = ((values[index + 2] or to) - from) / 2
    local change = to - from
    local cubic = leaving + arriving - 2 * change
    return from + t * (leaving + t * (change - leaving - cubic + t * cubic))
end

---@param handle table
---@param elapsed number
local function followPoints(handle, elapsed)
    local progress = handle.easing(elapsed, 0, 1, handle.time)
    local function onSpline(values)
        return alongSpline(values, progress)
    end
    snapshots.write(handle.subject, handle.points, onSpline, check.kind)
end

function tween.path(time, subject, points, ...)
    if type(points) ~= "table" or #points == 0 then
        check.refuse(points, 3, "path", "list of targets")
    end
    local handle = start(time, subject, points[#points], ...) --[[@as table]]
    handle.points, handle.route = {}, followPoints
    for index, point in ipairs(points) do
        handle.points[index] = snapshots.take(handle.target, point, check.kind)
    end
    return handle
end

run.globals.tween = tween

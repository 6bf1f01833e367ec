-- Copies of the numbers that a tween moves, however deep they lie in its subject.
local snapshots = {}

---Names the type of an array of numbers that is replaced whole, since others may share it.
---@alias KindOf fun(value: any): string?

---@param shape table the target, whose keys say what to copy
---@param source any
---@param kindOf KindOf
---@return table copy
function snapshots.take(shape, source, kindOf)
    local copy = {}
    for key, goal in next, shape do
        local value, kind = source[key], kindOf(goal)
        if type(goal) == "number" and type(value) == "number" then
            copy[key] = value
        elseif kind and kindOf(value) == kind then
            copy[key] = setmetatable({ table.unpack(value) }, getmetatable(value))
        elseif type(goal) == "table" and type(value) == "table" and not kind then
            copy[key] = snapshots.take(goal, value, kindOf)
        else
            local message = "cannot tween '%s' from a %s to a %s"
            error(message:format(key, kindOf(value) or type(value), kind or type(goal)), 0)
        end
    end
    return copy
end

---Sets each of the subject's numbers from the numbers at the same place in some snapshots.
---@param subject any
---@param stops table[]
---@param choose fun(values: number[]): number
---@param kindOf KindOf
function snapshots.write(subject, stops, choose, kindOf)
    for key, first in next, stops[1] do
        local values = {}
        for index, stop in ipairs(stops) do
            values[index] = stop[key]
        end
        if type(first) == "number" then
            subject[key] = choose(values)
        elseif kindOf(first) then
            local made = {}
            snapshots.write(made, values, choose, kindOf)
            subject[key] = setmetatable(made, getmetatable(first))
        else
            snapshots.write(subject[key], values, choose, kindOf)
        end
    end
end

return snapshots

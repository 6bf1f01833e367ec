-- Says how two states of a game differ, in terms of their fields.
local Words = require("engine.state.Words")
local order = require("engine.order")
local spelling = require("engine.base.spelling")

local differences = {}

local LONGEST_NAME, LONGEST_VALUE = 100, 60

---@param value any
---@return string? name if it has one of its own, as entities and tiles do
local function ownName(value)
    local metatable = type(value) ~= "string" and debug.getmetatable(value)
    return metatable and rawget(metatable, "__tostring") and tostring(value) or nil
end

---@param value any
---@return string
local function show(value)
    if type(value) == "userdata" and value.fraction then
        return ("dice about to roll %.4f"):format(value:fraction())
    elseif type(value) == "string" then
        return ("%q"):format(value:sub(1, LONGEST_VALUE))
    elseif type(value) == "table" or type(value) == "userdata" then
        return ownName(value) or ("a " .. type(value))
    end
    return tostring(value)
end

---Every value in a run's state, by a name such as "slime 12: sheet.health". It rolls the run's
---dice, so the run is of no use afterwards.
---@param game Game
---@param run any
---@return table<string, string>
function differences.flatten(game, run)
    local facts, queue, visited = {}, { { subject = run, prefix = "" } }, { [run] = true }
    for _, visit in ipairs(queue) do
        for _, key in ipairs(order.keys(visit.subject)) do
            local value = rawget(visit.subject, key)
            local name = (visit.prefix .. (ownName(key) or tostring(key))):sub(-LONGEST_NAME)
            facts[name] = show(value)
            if type(value) == "table" and not visited[value] and getmetatable(value) ~= Words then
                visited[value] = true
                local prefix = ownName(value) and ownName(value) .. ": " or name .. "."
                table.insert(queue, { subject = value, prefix = prefix })
            end
        end
    end
    for name, value in pairs(game.hiddenFacts and game.hiddenFacts(run) or {}) do
        facts[name] = show(value)
    end
    return facts
end

---Values that changed come first, then those that are new or gone.
---@param before table<string, string>
---@param after table<string, string>
---@return string[] lines
function differences.between(before, after)
    local changed, others = {}, {}
    local function note(name)
        local line = ("%s was %s, is now %s"):format(name, before[name], after[name])
        table.insert(before[name] and after[name] and changed or others, line)
    end
    for _, name in ipairs(spelling.keysOf(before)) do
        if before[name] ~= after[name] then
            note(name)
        end
    end
    for _, name in ipairs(spelling.keysOf(after)) do
        if not before[name] then
            note(name)
        end
    end
    return table.move(others, 1, #others, #changed + 1, changed)
end

return differences

-- Asteroids, as `hunt` and `shrink` see it.
local cases = require("engine.hunting.cases")
local facade = require("engine.mods.facade")
local frozen = require("engine.base.frozen")
local lists = require("engine.base.lists")
local luaText = require("engine.hunting.luaText")
local manner = require("games.asteroids.api.manner")
local scope = require("engine.mods.scope")
local staging = require("games.asteroids.hunting.staging")

---One piece of a set-up.
---@class SpacePart
---@field what "begin"|"object"|"set"
---@field kind? string
---@field fields? table
---@field access? string what is set of the universe, as Lua
---@field value? any

---@class AsteroidsQuarry: Quarry
local quarry = {
    manner = manner,
    plainStep = "drift",
    invent = staging.invent,
    vary = staging.vary,
    driver = staging.driver,
}

local SKETCHED = { "x", "y", "vx", "vy", "angle", "size", "isSmall" }

function quarry.opening(facts)
    return { options = { seed = tonumber(facts.seed) }, parts = { { what = "begin" } }, steps = {} }
end

function quarry.setUpOf(case)
    local seed = case.options.seed
    local lines = { ("local scenario = Scenario(%s)"):format(seed ~= 1 and seed or "") }
    for _, part in ipairs(case.parts) do
        local fields = next(part.fields or {}) and ", " .. luaText.literal(part.fields) or ""
        lines[#lines + 1] = part.what == "begin" and "scenario:begin()"
            or part.kind and ("scenario:add(%s%s)"):format(luaText.literal(part.kind), fields)
            or ("scenario.universe%s = %s"):format(part.access, luaText.literal(part.value))
    end
    return lines
end

function quarry.runOf(scenario)
    return facade.subjectOf(scenario.universe)
end

function quarry.subjectOf(case)
    local names = {}
    for _, part in ipairs(case.snapshot and {} or case.parts) do
        names[#names + 1] = #names < 2 and part.kind and part.kind:match("[^:]*$") or nil
    end
    return names[1] and table.concat(names, " and ") or "the game"
end

function quarry.isNatural(case)
    return #case.parts == 1 and case.parts[1].what == "begin"
end

function quarry.isLarge()
    return false
end

---@param step string
---@return string[] steps shorter ones, and ones with a control less
local function plainerSteps(step)
    local count, controls = manner.parse(step)
    local plainer = {}
    for _, fewer in ipairs({ 1, count // 2, count - count // 4, count - 1 }) do
        plainer[#plainer + 1] = fewer > 0 and fewer < count and staging.stepOf(fewer, controls)
            or nil
    end
    for before, after in controls:gmatch("()%a+()") do
        local rest = (controls:sub(1, before - 1) .. controls:sub(after + 1)):match("^(.-) ?$")
        plainer[#plainer + 1] = controls ~= "drift"
                and staging.stepOf(count, rest ~= "" and rest or "drift")
            or nil
    end
    return plainer
end

---@param fields table
---@return table[] plainer each without one field, or with it rounded
local function plainerFields(fields)
    local plainer = {}
    for name, value in pairs(fields) do
        local without = lists.copy(fields)
        without[name] = nil
        table.insert(plainer, without)
        for _, unit in ipairs(type(value) == "number" and { 100, 10, 1 } or {}) do
            local rounded = math.floor(value / unit + 0.5) * unit
            local isRounder = value % unit ~= 0 or math.type(value) == "float"
            plainer[#plainer + 1] = isRounder and cases.with(fields, { [name] = rounded }) or nil
        end
    end
    return plainer
end

function quarry.simpler(case)
    local simpler, steps = {}, case.steps
    for index, step in ipairs(steps) do
        local count, controls = manner.parse(step)
        local following = steps[index + 1] ~= cases.SAVE and steps[index + 1]
        if following and step ~= cases.SAVE then
            local joined = staging.stepOf(count + manner.parse(following), controls)
            table.insert(
                simpler,
                cases.with(case, { steps = cases.spliced(steps, index, index + 1, joined) })
            )
        end
        for _, plainer in ipairs(step ~= cases.SAVE and plainerSteps(step) or {}) do
            table.insert(
                simpler,
                cases.with(case, { steps = cases.spliced(steps, index, index, plainer) })
            )
        end
    end
    for index, part in ipairs(case.parts) do
        for _, fields in ipairs(plainerFields(part.fields or {})) do
            local parts =
                cases.spliced(case.parts, index, index, cases.with(part, { fields = fields }))
            table.insert(simpler, cases.with(case, { parts = parts }))
        end
    end
    return simpler
end

---@param universe Universe
---@return SpaceObject[]
local function objectsIn(universe)
    return lists.extend(lists.copy(universe.objects), universe--[[@as table]].arrivals)
end

---@param universe Universe
function quarry.sketches(universe, steps, hasOwnFields)
    local parts = { { what = "set", access = ".isPlaying", value = universe.isPlaying } }
    for _, object in ipairs(objectsIn(universe)) do
        local fields = {}
        for name, value in pairs(hasOwnFields and rawget(object, scope.MODS) or {}) do
            fields[name] = type(name) == "string" and luaText.isPlain(value) and frozen.thaw(value)
                or nil
        end
        for _, name in ipairs(SKETCHED) do
            fields[name] = rawget(object, name)
        end
        table.insert(parts, { what = "object", kind = object.id, fields = fields })
    end
    for _, name in ipairs({ "points", "ships", "wave" }) do
        table.insert(
            parts,
            { what = "set", access = ".score." .. name, value = universe.score[name] }
        )
    end
    return { { options = { seed = universe.seed }, parts = parts, steps = steps } }
end

function quarry.contentsOf(universe)
    return lists.map(objectsIn(universe), function(object)
        return tostring(object.serial)
    end)
end

function quarry.strip(universe, isKept)
    for _, object in ipairs(objectsIn(universe)) do
        if not isKept[tostring(object.serial)] then
            universe:delete(object)
        end
    end
end

return quarry

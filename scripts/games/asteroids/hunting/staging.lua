-- Makes up trials of Asteroids: a few objects that are about to meet, or a whole game.
local cases = require("engine.hunting.cases")
local field = require("games.asteroids.rules.field")
local lists = require("engine.base.lists")
local registry = require("games.asteroids.rules.registry")

local staging = {}

local CONTROLS = { "left", "right", "thrust", "fire", "jump" }
local HOLDS, LENGTHS = { 1, 1, 2, 5, 10, 30, 60 }, { 3, 6, 12, 25, 25, 100 }
local MOST_PARTS, AIM_WITHIN = 20, 8
-- Where things gather: by the ship as it starts, and across the field's edges.
local CENTRES = { { field.WIDTH // 2, field.HEIGHT // 2 }, { 0, 0 } }

---@param count integer
---@param controls string
---@return string
function staging.stepOf(count, controls)
    return count > 1 and ("%d %s"):format(count, controls) or controls
end

---Only what the game itself would add more of is added to a game that has begun.
---@param case HuntCase
---@param entry Entry
---@param taste Taste
local function addObject(case, entry, taste)
    local random, hasBegun = taste.random, (case.parts[1] or {}).what == "begin"
    if
        hasBegun and (entry.value.isAlwaysPresent or entry.id == "ship")
        or #case.parts >= MOST_PARTS
    then
        return
    end
    local centre = CENTRES[case.options.seed % 4 == 0 and 2 or 1]
    local dx, dy = field.polar(random:between(0, 7) * 45, random:pick({ 0, 20, 60, 150 }))
    local pace = random:pick({ 0, 0, 1, 3 })
    local fields = {
        x = math.floor(centre[1] + dx + 0.5) % field.WIDTH,
        y = math.floor(centre[2] + dy + 0.5) % field.HEIGHT,
        vx = pace > 0 and math.floor(-dx * pace) or nil,
        vy = pace > 0 and math.floor(-dy * pace) or nil,
        size = entry.id == "asteroid" and random:between(1, 3) or nil,
        isSmall = entry.id == "saucer" and random:chance(0.5) or nil,
    }
    table.insert(case.parts, { what = "object", kind = entry.id, fields = fields })
end

---@param case HuntCase
---@param taste Taste
local function addExtra(case, taste)
    local random = taste.random
    local entry = random:chance(0.5) and taste:pick("object")
        or random:pick(registry:entriesOf("object"))
    -- These two are made only by what they come from.
    if random:chance(0.85) and entry.id ~= "missile" and entry.id ~= "explosion" then
        return addObject(case, entry, taste)
    end
    local access, value = table.unpack(random:pick({
        { ".score.points", random:pick({ 9990, taste:number(0, 50000) }) },
        { ".score.ships", random:between(0, 1) },
        { ".score.wave", taste:number(0, 20) },
        { ".isPlaying", random:chance(0.7) },
    }))
    table.insert(case.parts, { what = "set", access = access, value = value })
end

---@param taste Taste
---@return HuntCase
function staging.invent(taste)
    local random = taste.random
    local case = { options = { seed = random:between(1, 999) }, parts = {}, steps = {} }
    if random:chance(0.4) then
        case.parts[1] = { what = "begin" }
    elseif random:chance(0.8) then
        addObject(case, assert(registry:entry("object", "ship")), taste)
    end
    for _ = 1, random:between(0, 3) do
        local entry = taste:favourite("object")
        if entry and entry.mod.manifest then
            addObject(case, entry, taste)
        end
    end
    for _ = 1, random:between(0, 4) do
        addExtra(case, taste)
    end
    return case
end

---@param case HuntCase
---@param taste Taste
---@return HuntCase
function staging.vary(case, taste)
    local varied = cases.with(case, { parts = lists.copy(case.parts) })
    addExtra(varied, taste)
    return varied
end

---Sensible play: it turns toward the nearest thing that it could hit, and fires.
---@param universe Universe
---@return string? step
local function attack(universe)
    local ship = universe:first("ship")
    local targets = lists.filter(ship and universe.objects or {}, function(object)
        return object.collides and not object.isPlayers
    end)
    local target = ship
        and lists.least(targets, function(object)
            return select(3, field.offset(ship, object))
        end)
    if not (ship and target) then
        return nil
    end
    local dx, dy, distance = field.offset(ship, target)
    local aheadX, aheadY = field.polar(ship.angle, 1)
    local aside, ahead = aheadX * dy - aheadY * dx, aheadX * dx + aheadY * dy
    local isAimed = ahead > 0 and math.abs(aside) < math.max(target.radius, distance / AIM_WITHIN)
    return isAimed and "15 fire" or aside > 0 and "5 left" or "5 right"
end

---@param _case HuntCase
---@param taste Taste
---@return fun(universe: Universe): string?
function staging.driver(_case, taste)
    local random, shares = taste.random, {}
    local left, sense = random:pick(LENGTHS), random:pick({ 0, 0.5, 0.9 })
    for _, control in ipairs(CONTROLS) do
        shares[control] = random:pick({ 0, 0.2, 0.6 })
    end
    return function(universe)
        left = left - 1
        local held = lists.filter(CONTROLS, function(control)
            return random:chance(shares[control])
        end)
        local step = random:chance(sense) and attack(universe)
            or staging.stepOf(random:pick(HOLDS), held[1] and table.concat(held, " ") or "drift")
        return left >= 0 and step or nil
    end
end

return staging

-- Checks a furnished level: every floor cell can be reached, and however the keys are spent,
-- the exit can be reached and Dot is never stranded.
local campaign = require("games.dungeon.rules.campaign")
local lists = require("engine.base.lists")
local travel = require("games.dungeon.rules.travel")

local solvability = {}

-- Each lock has a bit, and each can double the sets of opened locks that must be tried.
local MOST_LOCKS, MOST_SETS = 62, 4096

---Something that an item opens: a door, a gate or a chest.
---@class Lock
---@field bit integer
---@field needs string
---@field spends boolean
---@field zones integer[] where it can be opened from
---@field holds Loot[]
---@field isChest? boolean

---A level as zones (what can be walked without crossing a passage) and the links between them.
---@class Plan
---@field zones Regions
---@field onward table<integer, { zone: integer, lock?: Lock }[]>
---@field backward table<integer, { zone: integer, lock?: Lock }[]>
---@field locks Lock[]
---@field items { zone: integer, kind: string, amount?: integer }[]
---@field start integer
---@field exits integer[]
---@field setsTried integer

---@param plan Plan
---@param tile Tile
---@return integer[] zones those from which the tile can be stepped on or bumped
local function zonesBeside(plan, tile)
    local zones = { plan.zones:label(tile.x, tile.y) }
    for _, neighbor in ipairs(tile:neighbors()) do
        if tile:isOpenTo(neighbor) then
            zones[#zones + 1] = plan.zones:label(neighbor.x, neighbor.y)
        end
    end
    return zones
end

---@param plan Plan
---@param lock table
---@return Lock
local function addLock(plan, lock)
    lock.bit = 1 << #plan.locks
    table.insert(plan.locks, lock)
    return lock
end

---@param plan Plan
---@param passage Connection
local function addPassage(plan, passage)
    local from = plan.zones:label(passage.from.x, passage.from.y)
    local to = plan.zones:label(passage.to.x, passage.to.y)
    if not (from and to) or passage.id == campaign.get().wall then
        return
    end
    local lock = passage.needs
            and addLock(plan, {
                needs = passage.from.level:itemFor(passage),
                spends = passage.spends,
                zones = { from, to },
                holds = {},
            })
        or nil
    for _ = 1, passage.oneWay and 1 or 2 do
        table.insert(plan.onward[from], { zone = to, lock = lock })
        table.insert(plan.backward[to], { zone = from, lock = lock })
        from, to = to, from
    end
end

---@param level Dungeon
---@return Plan
local function planOf(level)
    local zones = level.world:regions({ who = travel.who.inside, avoids = travel.WALKER.avoids })
    local plan =
        { zones = zones, onward = {}, backward = {}, locks = {}, items = {}, setsTried = 0 }
    for zone = 1, zones:count() do
        plan.onward[zone], plan.backward[zone] = {}, {}
    end
    plan.start = zones:label(level.start.x, level.start.y)
    plan.exits = zonesBeside(plan, level.exit)
    for _, passage in ipairs(level:passages()) do
        addPassage(plan, passage)
    end
    for _, item in ipairs(level:entities("item")) do
        local tile = item:tile()
        table.insert(
            plan.items,
            { zone = zones:label(tile.x, tile.y), kind = item.kind, amount = item.amount }
        )
    end
    for _, thing in ipairs(level:entities("thing")) do
        local needs = thing:definition().needs
        if needs then
            local zonesNear = zonesBeside(plan, thing:tile())
            addLock(plan, {
                needs = needs,
                spends = true,
                isChest = true,
                zones = zonesNear,
                holds = thing.holds or {},
            })
        end
    end
    return plan
end

---@param links table<integer, { zone: integer, lock?: Lock }[]>
---@param sources integer[]
---@param opened integer a bit for each opened lock
---@return table<integer, true>
local function flood(links, sources, opened)
    local reached, pending = {}, lists.extend({}, sources)
    while #pending > 0 do
        local zone = table.remove(pending)
        for _, link in ipairs(not reached[zone] and links[zone] or {}) do
            if not link.lock or opened & link.lock.bit ~= 0 then
                pending[#pending + 1] = link.zone
            end
        end
        reached[zone] = true
    end
    return reached
end

---@param reached table<integer, true>
---@param zones integer[]
---@return boolean
local function touches(reached, zones)
    return lists.find(zones, function(zone)
        return reached[zone]
    end) ~= nil
end

---@param plan Plan
---@param reached table<integer, true>
---@param opened integer
---@return Lock[] locks those that Dot could open next
local function openable(plan, reached, opened)
    local carried = {}
    local function gain(kind, amount)
        carried[kind] = (carried[kind] or 0) + amount
    end
    for _, item in ipairs(plan.items) do
        gain(item.kind, reached[item.zone] and (item.amount or 1) or 0)
    end
    for _, lock in ipairs(plan.locks) do
        if opened & lock.bit ~= 0 then
            gain(lock.needs, lock.spends and -1 or 0)
            for _, loot in ipairs(lock.holds) do
                gain(loot.kind, loot.amount or 1)
            end
        end
    end
    local locks = lists.filter(plan.locks, function(lock)
        return opened & lock.bit == 0
            and (carried[lock.needs] or 0) > 0
            and touches(reached, lock.zones)
    end)

    -- With a key for every lock that is left, a chest can do no harm, so its turn is no choice.
    for _, lock in ipairs(plan.locks) do
        gain(lock.needs, opened & lock.bit == 0 and lock.spends and -1 or 0)
    end
    local harmless = lists.find(locks, function(lock)
        return lock.isChest and carried[lock.needs] >= 0
    end)
    return harmless and { harmless } or locks
end

---@param plan Plan
---@param opened integer
---@param tried table<integer, true>
---@param everReached table<integer, true>
---@return string? fault
local function tryEveryOrder(plan, opened, tried, everReached)
    tried[opened], plan.setsTried = true, plan.setsTried + 1
    if plan.setsTried > MOST_SETS then
        return "its locks can be opened in too many orders to check"
    end
    local reached = flood(plan.onward, { plan.start }, opened)
    local safe = flood(plan.backward, lists.extend({ plan.start }, plan.exits), opened)
    for zone in next, reached do
        everReached[zone] = true
        if not safe[zone] then
            return campaign.words("a one-way passage can strand {hero}")
        end
    end

    local locks = openable(plan, reached, opened)
    if #locks == 0 and not touches(reached, plan.exits) then
        return opened == 0 and "the exit cannot be reached"
            or "keys can be spent so that the exit is shut away"
    end
    for _, lock in ipairs(locks) do
        local fault = not tried[opened | lock.bit]
            and tryEveryOrder(plan, opened | lock.bit, tried, everReached)
        if fault then
            return fault
        end
    end
end

---@param level Dungeon
---@return string? fault nil if the level is sound
function solvability.faultIn(level)
    if not level.exit then
        return "it has no exit"
    end
    local plan = planOf(level)
    if not plan.start then
        return "the start is blocked"
    end
    if #plan.locks > MOST_LOCKS then
        return ("it has %d locks, and at most %d can be checked"):format(#plan.locks, MOST_LOCKS)
    end

    local everReached = {}
    local fault = tryEveryOrder(plan, 0, {}, everReached)
    local cutOff = not fault
        and lists.find(level:floor(), function(tile)
            local zone = plan.zones:label(tile.x, tile.y)
            return zone and not everReached[zone]
        end)
    return fault or (cutOff and ("the floor at %s cannot be reached"):format(cutOff)) or nil
end

return solvability

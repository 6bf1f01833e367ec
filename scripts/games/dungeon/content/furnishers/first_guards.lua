local dungeon = require("dungeon")
local encounters = require("furnishers.encounters")
local lairs = require("furnishers.lairs")
local tactics = require("dungeon.tactics")

-- Until the first boss, a group holds the ways down. So nobody leaves the first depths without a
-- fight in which it matters where she stands.
local Moves, lists = dungeon.Moves, dungeon.lists

local LAST_DEPTH, NEAR_THE_EXIT = 2, 5

---@param guard Monster
---@param alarm Monster the one that has noticed something
local function rise(guard, alarm)
    guard:setStrategy(guard.strategyOnAlarm)
    guard.strategyOnAlarm, guard.fellows = nil, nil
    if guard.awareness == "wandering" then
        guard.awareness, guard.lastKnown = "searching", alarm.lastKnown
    end
end

-- They keep their places until one of them sees or hears something, and then all rise together.
tactics.strategy("posted", function(guard)
    for _, fellow in ipairs(guard.awareness ~= "wandering" and guard.fellows or {}) do
        if fellow:exists() and fellow.strategy == "posted" then
            rise(fellow, guard)
        end
    end
    return Moves.stay
end)

---@param level Dungeon
---@param random Random
---@param encounter Encounter
---@return Entity[] guards only the one at the back, if there is no room for the rest
local function post(level, random, encounter)
    local near = level.exit:spread(NEAR_THE_EXIT)
    local possible = lists.filter(lairs.possible(level), function(tile)
        return lists.indexOf(near, tile)
    end)
    local guards = encounters.stage(encounter, possible, random, false)
    local tile = not guards[1]
        and dungeon.placement.pick(near, random, function(tile)
            local isFar = tile:rangeTo(level.start) > dungeon.numbers.noticeRange
            return isFar
                and tile:isEmpty()
                and not tile:isHazard()
                and tile:room() ~= level.rooms[1]
        end)
    return tile and { level:spawn(encounter.back, tile) } or guards
end

dungeon.register.furnisher("first_guards", {
    order = 69,
    furnish = function(level, random)
        local isHeld = level.depth <= LAST_DEPTH and level.exit
        local encounter = isHeld and random:pick(encounters.suiting(level))
        local guards = encounter and post(level, random, encounter) or {}
        for _, guard in ipairs(guards) do
            -- One that is calm would only follow her about, and screen nobody.
            guard.strategyOnAlarm = guard.strategy == "calm" and "nasty" or guard.strategy
            guard.fellows = guards
            guard:setStrategy("posted")
        end
    end,
})

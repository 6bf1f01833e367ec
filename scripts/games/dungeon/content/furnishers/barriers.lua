local dungeon = require("dungeon")

-- Locks go where there is no way round, so that they matter. Doors that can fail Dot go where
-- there is one, so that they never strand her.
local lists = dungeon.lists

---@class Barrier
---@field kind string
---@field fromDepth integer
---@field chance number
---@field mostShutAway? number a share of the floor; without it, the barrier needs a way round

---@type Barrier[]
local BARRIERS = {
    { kind = "locked_door", fromDepth = 1, chance = 0.5, mostShutAway = 0.45 },
    { kind = "gate", fromDepth = 3, chance = 0.15, mostShutAway = 0.12 },
    { kind = "secret_door", fromDepth = 2, chance = 0.6 },
    { kind = "one_way_door", fromDepth = 3, chance = 0.4 },
    { kind = "maybe", fromDepth = 4, chance = 0.4 },
}

local FEWEST_SHUT_AWAY = 12
local PLACES_TRIED = 12

---@param level Dungeon
---@return Connection[]
local function openings(level)
    return lists.filter(level:passages(), function(passage)
        return passage.id == "open"
    end)
end

---Call this with the passage walled up.
---@param level Dungeon
---@param passage Connection
---@param barrier Barrier
---@return boolean
local function suits(level, passage, barrier)
    local from, to = passage.from, passage.to
    if not barrier.mostShutAway then
        return level:hasRoute(from, to) and level:hasRoute(to, from)
    end
    local fromIsNear = level:hasRoute(level.start, from)
    if fromIsNear == level:hasRoute(level.start, to) then
        return false
    end
    local shutAway = #level:reach(fromIsNear and to or from):tiles()
    return shutAway >= FEWEST_SHUT_AWAY and shutAway <= barrier.mostShutAway * #level:floor()
end

---@param level Dungeon
---@param barrier Barrier
---@param random Random
local function place(level, barrier, random)
    local candidates = random:shuffle(openings(level))
    for index = 1, math.min(#candidates, PLACES_TRIED) do
        local passage = candidates[index]
        level:connect(passage.from, passage.to, "none")
        local isSuited = suits(level, passage, barrier)
        level:connect(passage.from, passage.to, isSuited and barrier.kind or "open")
        if isSuited then
            return
        end
    end
end

dungeon.register.furnisher("barriers", {
    order = 20,
    side = true,
    furnish = function(level, random)
        for _, barrier in ipairs(BARRIERS) do
            if level.depth >= barrier.fromDepth and random:chance(barrier.chance) then
                place(level, barrier, random)
            end
        end
        for _, passage in ipairs(openings(level)) do
            if random:chance(level:definition().doors) then
                level:connect(passage.from, passage.to, "door")
            end
        end
    end,
})

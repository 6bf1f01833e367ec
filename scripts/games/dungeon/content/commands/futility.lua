local dungeon = require("dungeon")

-- Notices what the hero does to no effect, so that her commands stop proposing it.
local MOST_VISITS, MOST_ESCAPES = 5, 12

local futility = {}

---@param thing Thing
---@return boolean whether she has put it down or left it, or has been to it often enough
function futility.isSpent(thing)
    local visits = thing.visits
    return thing.isDropped
        or thing.isPassedOver
        or visits ~= nil
            and visits >= (thing:definition().attracts == true and 1 or MOST_VISITS)
end

---@param monster Monster
---@return boolean whether it has kept ahead of her for so long that following it is no use
function futility.isElusive(monster)
    return monster.chase ~= nil and monster.chase.escapes >= MOST_ESCAPES
end

---@param thing Entity
---@param player Player
local function noteVisit(thing, player)
    if not thing.sheet and thing:exists() then
        thing.visits = thing:attracts(player) and (thing.visits or 0) + 1 or nil
    end
end

---The count starts again when she gains on it, or stops to do something else.
---@param monster Monster
---@param player Player
---@param hasMoved boolean
local function noteChase(monster, player, hasMoved)
    local chase, range = monster.chase, monster:rangeTo(player)
    if not (chase and hasMoved and range >= chase.nearest) then
        chase = { nearest = range, escapes = 0 }
    elseif range > chase.tile:rangeTo(player:tile()) then
        chase.escapes = chase.escapes + 1
    end
    monster.chase, chase.tile = chase, monster:tile()
end

dungeon.register.listener("note_bumps", {
    event = "bumped",
    handle = function(event, run)
        if event.entity == run.player then
            run.player.bumped = event.resident
        end
    end,
})

dungeon.register.listener("note_futility", {
    event = "turnEnded",
    handle = function(_, run)
        local player = run.player
        local here, bumped = player:tile(), player.bumped
        local hasMoved = here ~= player.lastTile
        player.lastTile, player.bumped = here, nil
        for _, thing in ipairs(hasMoved and here:contents() or { bumped }) do
            noteVisit(thing, player)
        end
        for _, monster in ipairs(player:monstersInSight()) do
            noteChase(monster, player, hasMoved)
        end
    end,
})

return futility

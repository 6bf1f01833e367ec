local dungeon = require("dungeon")
local futility = require("commands.futility")
local walking = require("commands.walking")

local lists = dungeon.lists

---@param player Player
---@param foe Monster
---@return string? direction off a marked cell, as near to the foe as is safe
local function sidestep(player, foe)
    local here, threatened = player:tile(), player:threatenedTiles()
    if not lists.indexOf(threatened, here) or player:isStopped("moving") then
        return nil
    end
    local refuges = lists.filter(here:neighbors(), function(tile)
        local isSafe = not (lists.indexOf(threatened, tile) or tile:isHazard(player))
        return isSafe and tile:isLit() and player:canStep(tile) and not tile:find("way")
    end)
    local refuge = lists.least(refuges, function(tile)
        return tile:rangeTo(foe:tile())
    end)
    return refuge and here:directionTo(refuge)
end

---@param player Player
---@param foes Monster[]
---@return string? direction of the weakest that she can strike
local function blowAt(player, foes)
    local inReach = lists.filter(foes, function(monster)
        return monster:rangeTo(player) == 1 and player:canReach(monster)
    end)
    local weakest = lists.least(inReach, function(monster)
        return monster.sheet.health
    end)
    return weakest and player:tile():directionTo(weakest:tile())
end

---@param player Player
---@param foe Monster
---@return string? command if her weapon is tagged `ranged`, and would hit it from here
local function shotAt(player, foe)
    local stack, tile = player.inventory:wornIn("hand"), foe:tile()
    local weapon = stack and dungeon.definition(stack.kind)
    local shot = weapon
        and lists.indexOf(weapon.tags, "ranged")
        and lists.find(player:abilities(), function(ability)
            return ability.id == weapon.ability
        end)
    local isInRange = shot and foe:rangeTo(player) <= (shot.range or 0)
    if not (shot and isInRange) or player:turnsUntil(shot.id) > 0 then
        return nil
    end
    local isClear = not shot.area or lists.indexOf(shot.area(player, tile), tile)
    return isClear and ("ability %s %d %d"):format(shot.id, tile.x, tile.y) or nil
end

dungeon.register.command("attack", {
    help = "strike the weakest monster in reach, or take one step toward the nearest",
    plan = function(run, memory)
        if memory.steps > 0 then
            return nil
        end
        local player = run.player
        local seen = player:monstersInSight()
        local catchable = lists.filter(seen, function(monster)
            return not futility.isElusive(monster) or monster:rangeTo(player) == 1
        end)
        local foes = walking.mostPressing(#catchable > 0 and catchable or seen)
        local nearest = lists.least(foes, function(monster)
            return monster:rangeTo(player)
        end)
        if not nearest then
            return nil, "There is nothing here to fight."
        end
        local command = sidestep(player, nearest) or blowAt(player, foes) or shotAt(player, nearest)
        if command then
            return command
        elseif #catchable == 0 then
            local words = "%s keeps its distance. Corner it, throw something, or leave it be."
            return nil, words:format(nearest:theName())
        end
        local lost = ("{hero} knows no way to reach %s."):format(nearest:theName())
        return walking.stepToward(run, memory, lists.map(foes, player.tile), lost)
    end,
})

local dungeon = require("dungeon")
local fuel = require("world.fuel")

-- What the commands that walk, fight and throw by themselves have in common.
local lists = dungeon.lists

local walking = {}

---@param monster Monster
---@return boolean whether it will leave her alone if she leaves it alone
local function isDormant(monster)
    local lurks = monster:definition().lurks
    return monster:isStopped("acting") or lurks == true or lurks and lurks(monster)
end

---@param monsters Monster[]
---@return Monster[] targets those that are after her, or if there are none, all of them
function walking.mostPressing(monsters)
    local pressing = lists.filter(monsters, function(monster)
        return not isDormant(monster) or monster:hasStatus("stunned")
    end)
    return #pressing > 0 and pressing or monsters
end

---The first step is hers to take. The later ones stop short of a monster's reach.
---@param run GameRunner
---@param memory table the plan's
---@param goals Tile[]
---@param lost? string what to say if she knows no way
---@return string? command
---@return string? remark
function walking.stepToward(run, memory, goals, lost)
    local player = run.player
    local direction = player:wayToward(goals)
    if not direction then
        local isRisky = lost and player:wayToward(goals, true)
        return nil, isRisky and "The only way there is past something harmful." or lost
    end
    local step, threatened = player:tile():neighbor(direction), player:threatenedTiles()
    local blocker = step:find("monster")
    local waiting = memory.steps > 0
        and lists.find(player:monstersInSight(), function(monster)
            local mayWake = monster:hasStatus("asleep") and monster:rangeTo(player) > 1
            return monster:tile():rangeTo(step) == 1 and (mayWake or not isDormant(monster))
        end)
    if blocker and blocker:isLit() and not blocker:isFriendly() then
        return nil, ("%s is in the way."):format(blocker:theName())
    elseif lists.indexOf(threatened, step) and not lists.indexOf(threatened, player:tile()) then
        return memory.steps == 0 and "wait" or nil, "Something is about to strike there."
    elseif fuel.isAboutToCatch(step) and not fuel.isAboutToCatch(player:tile()) then
        return nil, "The fire is about to reach there."
    elseif waiting then
        return nil, ("%s is just ahead."):format(waiting:theName())
    end
    return direction
end

return walking

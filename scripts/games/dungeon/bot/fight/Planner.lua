local Repertoire = require("games.dungeon.bot.fight.Repertoire")
local imagine = require("games.dungeon.bot.fight.imagine")
local lists = require("engine.base.lists")
local options = require("games.dungeon.bot.fight.options")

---@class FightPlan
---@field command string its first
---@field cost number
---@field isTrick boolean whether that is more than a step, a wait or a blow, or prepares more

---Picks an action in a fight: the one after which, looking two actions ahead, the whole fight
---costs least in health, oil and items. It learns who is after her by watching them.
---@class Planner
---@field private lastSeen table<integer, Foe> by id, when she last looked
---@field private coming table<integer, boolean> by id
---@field private hostile table<integer, true> by id
---@field private fruitless integer its commands since a foe was last hurt
---@overload fun(): Planner
local Planner = class()

local FARTHEST_FOE, MOST_FOES, CLOSE = 6, 5, 2
-- The chance of having to fight one that has shown no interest in her.
local IDLE_CONCERN = 0.35
-- In health. Each fruitless turn past her patience makes a turn dearer, which ends any dance.
local TURN_COST, PATIENCE = 0.3, 4
-- No fight can cost her more than so many times her full health.
local MOST_STAKE = 2

function Planner:init()
    self.lastSeen, self.coming, self.hostile, self.fruitless = {}, {}, {}, 0
end

---Call this before each command.
---@param outlook Outlook
function Planner:watch(outlook)
    local seen = {}
    for _, foe in ipairs(outlook.foes) do
        local before = self.lastSeen[foe.id]
        local isClosing = not before or foe.range < outlook:rangeTo(before)
        local isBusy = foe.isInReach or foe.marks ~= nil or foe.stunned > 0
        local isComing = foe.isAwake and foe.isAware and (isClosing or isBusy)
        local isFierce = foe.isBoss or foe.isRanged or isComing and (isBusy or foe.range <= CLOSE)
        seen[foe.id], self.coming[foe.id] = foe, isComing
        self.hostile[foe.id] = self.hostile[foe.id] or foe.isAwake and isFierce or nil
        self.fruitless = before and foe.health < before.health and 0 or self.fruitless
    end
    for id, before in next, self.lastSeen do
        self.fruitless = not seen[id] and before.isInReach and 0 or self.fruitless
    end
    self.lastSeen = seen
end

---@private
---@param outlook Outlook
---@param quarry? Spot
---@param mayShove boolean
---@return Skirmish
function Planner:imagine(outlook, quarry, mayShove)
    local foes = lists.filter(outlook.foes, function(foe)
        return foe.range <= FARTHEST_FOE
    end)
    table.sort(foes, function(a, b)
        return a.range < b.range
    end)
    local stances = {}
    for index = 1, math.min(#foes, MOST_FOES) do
        local foe = foes[index]
        local isQuarry = quarry ~= nil and foe.x == quarry.x and foe.y == quarry.y
        local isHostile = isQuarry or self.hostile[foe.id] and foe.isAwake
        local concern = isHostile and 1 or foe.isAwake and IDLE_CONCERN or 0
        stances[index] = { foe = foe, isComing = self.coming[foe.id], concern = concern }
    end
    local turnCost = TURN_COST * (1 + math.max(0, self.fruitless - PATIENCE)) ^ 2
    return imagine.now(outlook, stances, turnCost, mayShove)
end

---@param option FightOption
---@return number
local function costAfter(option)
    option.after:passTurn()
    return option.after:cost()
end

-- Of two plans that end alike, she prefers the one that does its good first.
local HASTE = 0.05

---@param choices FightOption[]
---@return FightPlan
local function bestOf(choices)
    local plan = { command = choices[1].command, cost = math.huge, isTrick = false }
    for _, option in ipairs(choices) do
        local soon = HASTE * costAfter(option)
        for _, sequel in ipairs(options.bodily(option.after)) do
            local cost = soon + costAfter(sequel)
            if cost < plan.cost then
                plan.command, plan.cost = option.command, cost
                plan.isTrick = option.isTrick or sequel.isTrick or false
            end
        end
    end
    return plan
end

---Tries her items and abilities on a copy of the fight.
---@private
---@param outlook Outlook
---@param skirmish Skirmish
---@param means Means
---@param plain FightPlan the best without them
---@return FightPlan
function Planner:improve(outlook, skirmish, means, plain)
    local stake = math.min(plain.cost, MOST_STAKE * outlook.maxHealth)
    local best, rehearsal = plain, nil
    for _, attempt in ipairs(means.repertoire:attempts(outlook, skirmish, means.feats(), stake)) do
        rehearsal = rehearsal or outlook:rehearsal(self.hostile)
        local aftermath, saving = rehearsal:try(attempt.command), 0
        if aftermath then
            local after = imagine.after(skirmish, aftermath)
            local plan = bestOf({ { command = attempt.command, after = after } })
            saving, plan.cost, plan.isTrick =
                plain.cost - plan.cost, plan.cost + attempt.price, true
            best = plan.cost < best.cost and plan or best
        end
        Repertoire.note(attempt, math.min(1, saving / stake))
    end
    return best
end

---@private
---@param outlook Outlook
---@param quarry? Spot
---@return boolean isPressed whether she must decide how to fight
---@return boolean isTempted whether there is anyone to play a trick on
function Planner:stakes(outlook, quarry)
    local isPressed, isTempted = false, false
    local isPatient = self.fruitless < PATIENCE
    for _, foe in ipairs(outlook.foes) do
        local isQuarry = quarry ~= nil and foe.x == quarry.x and foe.y == quarry.y
        isPressed = isPressed
            or foe.isInReach and (foe.isAwake or isQuarry)
            or foe.range <= CLOSE and self.coming[foe.id] and isPatient
            or foe.marks ~= nil and outlook:isMarked(outlook.here)
        isTempted = isTempted or foe.range <= FARTHEST_FOE and (foe.isAwake or isQuarry)
    end
    return isPressed, isTempted and isPatient
end

---@param outlook Outlook
---@param means? Means without any, she only strikes, steps and waits
---@param quarry? Spot where one lies that she has chosen to attack
---@return string? command nil if there is no fight, or nothing better to do than to walk on
function Planner:choose(outlook, means, quarry)
    local isPressed, isTempted = self:stakes(outlook, quarry)
    if not (isPressed or isTempted and means) then
        return nil
    end
    local skirmish = self:imagine(outlook, quarry, means ~= nil)
    local best = means
            and self:improve(
                outlook,
                skirmish,
                means,
                bestOf(options.all(skirmish, outlook, means))
            )
        or bestOf(options.bodily(skirmish))
    if not (isPressed or best.isTrick) then
        return nil
    end
    self.fruitless = self.fruitless + 1
    return best.command
end

return Planner

local blows = require("games.dungeon.bot.fight.blows")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")

---Picks a sleeper that is worth creeping up on, and remembers where it lies once the lamp is
---shuttered.
---@class Stalker
---@field quarry? Foe as she last saw it
---@field private tried table<integer, true> by id
---@field private stepsLeft integer
---@field private sleeperSeenOn? integer the turn
---@overload fun(): Stalker
local Stalker = class()

local FARTHEST, MOST_STEPS, TURNS_OF_QUIET = 4, 10, 25
-- The share of its health that the first blow must take, and of hers that the rest may cost.
local LEAST_WOUND, MOST_COST = 0.6, 0.5

function Stalker:init()
    self.tried, self.stepsLeft = {}, 0
end

---@param outlook Outlook
---@param foe Foe
---@return boolean
local function isEasyPrey(outlook, foe)
    local hero = outlook:hero()
    local wound = numbers.sneakFactor * blows.impact(hero.strength, foe.armour).mean
    local company = lists.filter(outlook.foes, function(other)
        return other ~= foe
    end)
    return wound >= LEAST_WOUND * foe.health
        and blows.costOfBeating(hero, company) <= MOST_COST * hero.health
end

---Call this before each command.
---@param outlook Outlook
---@param isKeen boolean whether she has the health and the time
function Stalker:watch(outlook, isKeen)
    local quarry = self.quarry
    local there = quarry and outlook:foeAt(quarry)
    local isGone = quarry and not there and outlook:rangeTo(quarry) <= 1
    self.stepsLeft = self.stepsLeft - 1
    if isGone or there and there.isAware or self.stepsLeft < 0 then
        self.quarry = nil
    end
    for _, foe in ipairs(outlook.foes) do
        self.sleeperSeenOn = foe.isAsleep and outlook.turn or self.sleeperSeenOn
        local isNew = foe.isAsleep and foe.range <= FARTHEST and not self.tried[foe.id]
        if isNew and isKeen and not self.quarry and isEasyPrey(outlook, foe) then
            self.quarry, self.stepsLeft, self.tried[foe.id] = foe, MOST_STEPS, true
        end
    end
end

---@param outlook Outlook
---@return LightNeed
function Stalker:lightNeed(outlook)
    local isRecent = self.sleeperSeenOn and outlook.turn - self.sleeperSeenOn < TURNS_OF_QUIET
    return self.quarry and "dark" or isRecent and "quiet" or "none"
end

---@param outlook Outlook
---@return DirectionName?
function Stalker:creep(outlook)
    local step = self.quarry and outlook:wayToward({ self.quarry })
    self.quarry = step and self.quarry
    return step
end

return Stalker

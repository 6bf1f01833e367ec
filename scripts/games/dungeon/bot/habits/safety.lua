-- Habits that keep her alive.
local blows = require("games.dungeon.bot.fight.blows")
local lamp = require("games.dungeon.bot.lamp")
local lists = require("engine.base.lists")

local safety = {}

local LONGEST_DASH, SAFE_RANGE, TURNS_TO_WORK = 4, 8, 6
-- Shares of her health. Each defeat on a level makes it back away from a boss sooner.
local CAUTION_PER_DEFEAT, MOST_CAUTION = 0.05, 0.25

---@param outlook Outlook
---@param cell GroundCell
---@return boolean
local function isSafe(outlook, cell)
    return not (cell.prop or outlook.ground:isPerilous(cell) or outlook:isMarked(cell))
end

---Gets out of fire, gas and the reach of a fuse, and into water if she is burning.
---@type Habit
function safety.escape(outlook)
    local ground = outlook.ground
    local here, isBurning = ground:at(outlook.here), outlook:turnsOf("burning") > 1
    local isInDanger = ground:isPerilous(here) and not here.hasSpikes or outlook:isMarked(here)
    if not (isInDanger or isBurning) or outlook:turnsOf("held") > 0 then
        return nil
    end
    local refuges = lists.filter(
        ground:around(here, isInDanger and LONGEST_DASH or 1),
        function(cell)
            return isSafe(outlook, cell) and not outlook:foeAt(cell) and (isInDanger or cell.isWet)
        end
    )
    return outlook:wayToward(refuges, true)
end

---@param outlook Outlook
---@return number damage the most that she could take in a turn or so
local function worstToCome(outlook)
    local worst = 0
    for _, foe in ipairs(outlook.foes) do
        local canStrike = foe.isAwake and foe.stunned == 0 and not foe.marks
        local share = (foe.range <= 1 or foe.isRanged) and 1
            or foe.range == 2 and foe.isAware and 0.5
            or 0
        worst = worst + (canStrike and share * foe.strength * math.max(1, foe.pace / 100) or 0)
    end
    return worst
end

---If the last remedy was slow she lets it work, and drinks the next one sooner.
---@type Habit
local function drink(outlook, visit)
    local mind, worst = visit.mind, worstToCome(outlook)
    local slowOn = mind.slowRemedyOn
    local isWorking = slowOn and outlook.turn - slowOn < TURNS_TO_WORK
    if isWorking or outlook:hero().health > (slowOn and 3 or 1) * worst + 1 then
        return nil
    end
    local command, isSlow = visit.pack:heal(outlook, 2 * worst)
    if command then
        mind.slowRemedyOn = isSlow and outlook.turn or nil
    end
    return command
end

---@type Habit
function safety.survive(outlook, visit)
    local isHurt = 2 * outlook.health <= outlook.maxHealth
    local isAiling = outlook:turnsOf("poisoned") > 0
    if not (isHurt or isAiling) or outlook:isMarked(outlook.here) or visit.mind.shunsItems then
        return nil
    end
    return isHurt and drink(outlook, visit) or visit.pack:curePoison(outlook)
end

---Too hurt to go for those that shoot, she gets out of their sight.
---@type Habit
function safety.withdraw(outlook, visit)
    local shooter = not outlook:isFit()
        and lists.find(outlook.foes, function(foe)
            return foe.isRanged and foe.isAwake and foe.isAware and not foe.isBoss
        end)
    local isOutmatched = shooter
        and lamp.allowsRest(outlook)
        and blows.costOfBeating(outlook:hero(), outlook:foesWithin(SAFE_RANGE))
                + shooter.strength
            >= outlook.health
    return isOutmatched and outlook:escapeToward(visit.route.entrance) or nil
end

---A boss keeps to its room, and keeps its wounds unless it wins. So she leaves to heal.
---@type Habit
function safety.retreat(outlook, visit)
    local boss = lists.find(outlook.foes, function(foe)
        return foe.isBoss
    end)
    local caution = math.min(MOST_CAUTION, CAUTION_PER_DEFEAT * visit.route:defeats(outlook))
    local limit = boss and math.min(2 * boss.strength, outlook.maxHealth // 2)
    local isLosing = boss
        and outlook.health <= limit + caution * outlook.maxHealth
        and boss.health > outlook:stat("strength")
    visit.boss = boss or visit.boss
    visit.isRetreating = (isLosing or visit.isRetreating)
        and outlook.health < outlook.maxHealth
        and lamp.allowsRest(outlook)
    local isNear = visit.boss and outlook:rangeTo(visit.boss) <= SAFE_RANGE
    local mayGo = visit.isRetreating and isNear and outlook:turnsOf("held") == 0
    return mayGo and outlook:escapeToward(visit.route.entrance) or nil
end

return safety

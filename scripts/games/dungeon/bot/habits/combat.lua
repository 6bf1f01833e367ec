-- Habits that take her to monsters, and deal with them.
local Direction = require("games.dungeon.rules.Direction")
local Repertoire = require("games.dungeon.bot.fight.Repertoire")
local lamp = require("games.dungeon.bot.lamp")
local lists = require("engine.base.lists")
local tricks = require("games.dungeon.bot.tricks")

local combat = {}

---@param outlook Outlook
---@param visit Visit
---@return Means
local function meansOf(outlook, visit)
    local mind = visit.mind
    return {
        kindling = lamp.costOfKindling(outlook),
        mayShut = not outlook:isFit() and lamp.allowsRest(outlook),
        repertoire = mind.repertoire,
        feats = function()
            return Repertoire.featsOf(outlook, mind.shunsItems and {} or visit.pack:atHand(outlook))
        end,
    }
end

---@type Habit
function combat.outwit(outlook, visit)
    return tricks.choose(outlook, visit.tricks)
end

---@type Habit
function combat.fight(outlook, visit)
    if not outlook.foes[1] then
        return nil
    end
    local means = visit.mind.style.isArtful and meansOf(outlook, visit) or nil
    local command = visit.planner:choose(outlook, means, visit.stalker.quarry)
    if command and Direction[command] and outlook:foeAt(outlook:beside(command)) then
        visit:renewChase()
    end
    visit.route.isBarred = not command and visit.route.isBarred
    return command
end

---Goes for those that would not come to her.
---@type Habit
function combat.charge(outlook, visit)
    local quarry = lists.filter(outlook.foes, function(foe)
        return foe.isAwake
            and (
                foe.isBoss and outlook:isFit()
                or foe.isAware and (foe.isBoss or foe.isRanged and not foe.isHeld)
            )
    end)
    visit.chase = visit.chase - (quarry[1] and 1 or 0)
    return visit.chase > 0 and outlook:wayToward(quarry) or nil
end

---@type Habit
function combat.stalk(outlook, visit)
    return visit.stalker:creep(outlook)
end

---What is in sight may be guarding the way on, or standing in it.
---@type Habit
function combat.hunt(outlook, visit)
    visit.boss = visit.boss and outlook:rangeTo(visit.boss) > 1 and visit.boss or nil
    visit.chase = visit.chase - 1
    local step = visit.chase > 0 and outlook:wayToward(outlook.foes)
    return step or outlook:wayToward({ visit.boss }, true)
end

return combat

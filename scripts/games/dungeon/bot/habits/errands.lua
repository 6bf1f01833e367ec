-- Habits that take her round a level, and out of it.
local combat = require("games.dungeon.bot.habits.combat")
local lists = require("engine.base.lists")
local lore = require("games.dungeon.bot.trial.lore")

local errands = {}

---With little oil she goes only for more of it, or for the way on.
---@type Habit
function errands.hurry(outlook, visit)
    local route = visit.route
    if not route:isUrgent(outlook) or visit.mind.isWayfaring then
        return nil
    end
    local oil = lists.filter(outlook:itemsLying(), function(item)
        return lore.of(item.kind).oil > 0
    end)
    local mayBuy = visit.mind.style.isArtful and not visit.mind.shunsItems
    local purchase = mayBuy and visit.pack:shop(outlook)
    return outlook:wayToward(oil) or purchase or route:leave(outlook)
end

---Exploring is over when nothing but the want of a goal stops it, and she can reach a way out.
---@type Habit
function errands.explore(outlook, visit)
    local route = visit.route
    if route.isExplored or route.isBarred then
        return nil
    end
    local command = outlook:firstStepOf("explore only")
    route.isExplored = not command
        and not outlook:foesWithin(2)[1]
        and outlook:wayToward(route:exits(outlook)) ~= nil
    return command
end

---It saves walking back.
---@type Habit
function errands.turnAsideInPassing(outlook, visit)
    local isTempted = visit.isTurningAside or not outlook.foes[1] and outlook:seesAWay()
    local step = isTempted and visit.route:turnAside(outlook) or nil
    visit.isTurningAside = step ~= nil
    return step
end

---@type Habit
function errands.turnAside(outlook, visit)
    return visit.route:turnAside(outlook)
end

---On a side level that she has come to for want of a way on, she leaves nothing undone.
---@type Habit
function errands.beThorough(outlook, visit)
    if not (outlook.isAside and visit.mind.isWayfaring and visit.route.isExplored) then
        return nil
    end
    local step, isTrial = visit.wayfarer:call(outlook)
    if isTrial then
        visit.route:reconsider()
    end
    return step or combat.hunt(outlook, visit) or visit.wayfarer:goAside(outlook, 1)
end

---@type Habit
function errands.seekElsewhere(outlook, visit)
    if outlook.isAside or visit.boss or not outlook:ways("aside")[1] then
        return nil
    end
    local step, isTrial = visit.wayfarer:call(outlook)
    if isTrial then
        visit.route:reconsider()
    end
    visit.mind.isWayfaring = true
    return step or visit.wayfarer:goAside(outlook)
end

---Fire and gas soon clear, so whatever has stopped her exploring is first waited out.
---@type Habit
function errands.bide(outlook, visit)
    if visit.route.isExplored or visit.route.isBarred or visit.patience == 0 then
        return nil
    end
    local step = outlook:wayToward(outlook:frontier(), true) or visit.route:leave(outlook, true)
    visit.route:forgetStep()
    visit.patience = visit.patience - (step and 1 or 0)
    return step and "wait"
end

---@type Habit
function errands.leave(outlook, visit)
    local route = visit.route
    local step = route:leave(outlook)
    route.isExplored = route.isExplored or step ~= nil
    return step
end

---@type Habit
function errands.brave(outlook, visit)
    return visit.route:leave(outlook, true) or outlook:wayToward(outlook:frontier(), true)
end

---@type Habit
function errands.rummage(outlook, visit)
    local command, isTrial = visit.search:next(outlook)
    if isTrial then
        visit.route:reconsider()
    end
    return command
end

---With nothing left to try and a fire or a cloud beside her, she may only be hemmed in by that.
---@type Habit
function errands.sitTight(outlook)
    local ground = outlook.ground
    local peril = lists.find(ground:around(ground:at(outlook.here), 1), function(cell)
        return ground:isPerilous(cell) and not cell.hasSpikes
    end)
    return peril and "wait"
end

return errands

local Direction = require("games.dungeon.rules.Direction")
local lists = require("engine.base.lists")

---A boss in sight, or as she last saw it.
---@class Boss: Foe
---@field seenOn integer
---@field turnsOf table<string, integer> by status, as its card shows them

---One turn of a fight with a boss: where she can stand, and how she gets there.
---@class Duel
---@field outlook Outlook
---@field boss Boss
---@field here GroundCell
---@overload fun(outlook: Outlook, boss: Boss): Duel
local Duel = class()

local FARTHEST = 20
-- Together less than a step, so that they only ever choose between ways that are as short.
local BLOW_RISK, CORNER_RISK = 0.5, 0.1

function Duel:init(outlook, boss)
    self.outlook, self.boss, self.here = outlook, boss, outlook.ground:at(outlook.here)
end

---@param a Spot
---@param b Spot
---@return integer
function Duel.range(a, b)
    return math.abs(a.x - b.x) + math.abs(a.y - b.y)
end

---@param from Spot
---@param to Spot
---@return Direction? direction if they are in one row or column
function Duel.line(from, to)
    local range = Duel.range(from, to)
    return lists.find(Direction, function(step)
        return range > 0 and from.x + range * step.dx == to.x and from.y + range * step.dy == to.y
    end)
end

---@param spot Spot
---@param step Direction
---@param count integer less than 0 to go the other way
---@return GroundCell
function Duel:along(spot, step, count)
    return self.outlook.ground:at({ x = spot.x + count * step.dx, y = spot.y + count * step.dy })
end

---@param kind string
---@param sprite? string by default, its usual one
---@return Prop[] props those that look like that, the nearest first
function Duel:props(kind, sprite)
    local props = lists.filter(self.outlook:props(kind), function(prop)
        return prop.sprite == (sprite or kind)
    end)
    table.sort(props, function(a, b)
        return self.outlook:rangeTo(a) < self.outlook:rangeTo(b)
    end)
    return props
end

---@param status string
---@return integer turns that are left by now
function Duel:bossTurnsOf(status)
    return self.boss.turnsOf[status] - (self.outlook.turn - self.boss.seenOn)
end

---@param cell GroundCell
---@return boolean whether she could stand there, once any follower has been dealt with
function Duel:isFree(cell)
    local isTaken = cell.prop or Duel.range(cell, self.boss) == 0
    return not (isTaken or self.outlook.ground:isPerilous(cell))
end

---@return boolean whether she will be hurt if she stays where she is
function Duel:isInDanger()
    return self.outlook:isMarked(self.here) or self.outlook.ground:isPerilous(self.here)
end

---@private
---@param from GroundCell
---@param suits fun(cell: GroundCell): any
---@return integer steps to the nearest cell that suits
function Duel:stepsTo(from, suits)
    local queue, steps = { from }, { [from] = 0 }
    for _, cell in ipairs(queue) do
        if suits(cell) then
            return steps[cell]
        end
        for _, near in ipairs(steps[cell] < FARTHEST and self.outlook.ground:exits(cell) or {}) do
            if near and not steps[near] and self:isFree(near) then
                queue[#queue + 1], steps[near] = near, steps[cell] + 1
            end
        end
    end
    return FARTHEST + 1
end

---@private
---@param cell GroundCell
---@return number risk of ending her turn there, in steps
function Duel:riskOf(cell)
    local risk = Duel.range(cell, self.boss) == 1 and BLOW_RISK or 0
    for _, near in ipairs(self.outlook.ground:exits(cell)) do
        risk = risk + (near and not near.prop and 0 or CORNER_RISK)
    end
    return risk
end

---Never onto a marked cell. A step at a follower who is in the way is a blow.
---@param suits fun(cell: GroundCell): any
---@return string? command a step toward the nearest cell that suits, or "wait"; nil if cornered
function Duel:goTo(suits)
    local outlook, isInDanger = self.outlook, self:isInDanger()
    local options = { not isInDanger and { cell = self.here, command = "wait" } or nil }
    for index, cell in ipairs(outlook.ground:exits(self.here)) do
        local foe = cell and outlook:foeAt(cell)
        local isSafe = cell and (foe and not isInDanger or not foe and not outlook:isMarked(cell))
        if
            isSafe and self:isFree(cell --[[@as GroundCell]])
        then
            table.insert(options, { cell = cell, command = Direction[index].name })
        end
    end
    local best = lists.least(options, function(option)
        local cell = assert(option).cell
        return self:stepsTo(cell, suits) + self:riskOf(cell)
    end)
    return best and best.command
end

---@param spots Spot[]
---@return string? command a step toward standing beside one of them
function Duel:goBeside(spots)
    return self:goTo(function(cell)
        return lists.find(spots, function(spot)
            return Duel.range(cell, spot) == 1
        end)
    end)
end

---@param spots Spot[]
---@return string? command a step toward one of them, and at last into it
function Duel:walkInto(spots)
    local spot = not self:isInDanger()
        and lists.find(spots, function(spot)
            return self.outlook:rangeTo(spot) == 1
        end)
    return spot and self:toward(spot) or self:goBeside(spots)
end

---@param spot Spot in her row or column
---@return DirectionName
function Duel:toward(spot)
    return assert(Duel.line(self.here, spot)).name
end

return Duel

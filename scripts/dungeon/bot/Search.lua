local Direction = require("dungeon.rules.Direction")
local lists = require("lib.lists")

---What a player does with no way on: she walks into each thing once, since it may be a lever,
---and then into each wall, since it may be a secret door.
---@class Search
---@field private tried table<string, true>
---@overload fun(): Search
local Search = class()

function Search:init()
    self.tried = {}
end

---@param spot Spot
---@param direction? DirectionName
---@return string
local function nameOf(spot, direction)
    return ("%d %d %s"):format(spot.x, spot.y, direction or "")
end

---@private
---@param spots (Spot|Wall)[]
---@return (Spot|Wall)[]
function Search:untried(spots)
    return lists.filter(spots, function(spot)
        return not self.tried[nameOf(spot, spot.direction)]
    end)
end

---@param outlook Outlook
---@return DirectionName? command nil once everything within reach has been tried
---@return boolean? isTrial whether that step tries a thing, which may have opened the way
function Search:next(outlook)
    local here = outlook.here
    self.tried[nameOf(here)] = true
    local things = self:untried(outlook:things())
    local direction = outlook:wayToward(things)
    if direction then
        local step = Direction[direction]
        self.tried[nameOf({ x = here.x + step.dx, y = here.y + step.dy })] = true
        return direction, #self:untried(things) < #things
    end

    local walls = self:untried(outlook:walls())
    local beside = lists.find(walls, function(wall)
        return wall.x == here.x and wall.y == here.y
    end)
    if beside then
        self.tried[nameOf(beside, beside.direction)] = true
    end
    return beside and beside.direction or outlook:wayToward(walls)
end

return Search

local lists = require("engine.base.lists")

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
---@param wanted fun(spot: Spot): boolean
---@return DirectionName? command nil once each of those within reach has been tried
---@return boolean? isTrial whether that step tries one, which may have opened the way
function Search:nextThing(outlook, wanted)
    self.tried[nameOf(outlook.here)] = true
    local things = lists.filter(self:untried(outlook:things("thing")), wanted)
    local direction = outlook:wayToward(things)
    if direction then
        self.tried[nameOf(outlook:beside(direction))] = true
        return direction, #self:untried(things) < #things
    end
end

---@param outlook Outlook
---@return DirectionName? command nil once everything within reach has been tried
---@return boolean? isTrial as for `nextThing`
function Search:next(outlook)
    local here = outlook.here
    local direction, isTrial = self:nextThing(outlook, function(spot)
        return outlook.ground:at(spot).prop ~= "pit"
    end)
    if direction then
        return direction, isTrial
    end

    local walls = lists.filter(self:untried(outlook:walls()), function(wall)
        return not outlook.ground:at(wall).prop
    end)
    local beside = lists.find(walls, function(wall)
        return wall.x == here.x and wall.y == here.y
    end)
    if beside then
        self.tried[nameOf(beside, beside.direction)] = true
    end
    return beside and beside.direction or outlook:wayToward(walls)
end

return Search

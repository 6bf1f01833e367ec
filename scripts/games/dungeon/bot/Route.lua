local Pack = require("games.dungeon.bot.Pack")
local lamp = require("games.dungeon.bot.lamp")
local lists = require("engine.base.lists")
local taste = require("games.dungeon.bot.taste")

---How the bot leaves one level: when, by which way, and whether by way of a side level.
---@class Route
---@field entrance Spot where she came in
---@field isExplored? boolean
---@field isBarred? boolean whether the way refused her, and nothing has happened since
---@field private defeatsBefore integer
---@field private keysBefore integer
---@field private visited table<string, true> the side ways that she has taken
---@field private setOutFrom? Spot where she first chose between ways
---@field private isKnocking? boolean whether her last step was onto the way out
---@overload fun(outlook: Outlook): Route
local Route = class()

-- A label that promises what she lacks outweighs most whims, which go from 0 to 1.
local NEED, PER_CELL = 0.75, 0.02
local REMEDIES_FOR_A_DETOUR = 2

---@param outlook Outlook
---@return integer
local function keysIn(outlook)
    local keys = lists.find(outlook:items(), function(item)
        return item.kind == "key"
    end)
    return keys and keys.count or 0
end

function Route:init(outlook)
    self.entrance, self.defeatsBefore, self.visited = outlook.here, outlook.defeats, {}
    self.keysBefore = keysIn(outlook)
end

---@param outlook Outlook
---@return integer defeats on this level
function Route:defeats(outlook)
    return outlook.defeats - self.defeatsBefore
end

---Call this before each command.
function Route:review()
    self.isBarred, self.isKnocking = self.isBarred or self.isKnocking, nil
end

---The step that it last gave was not taken.
function Route:forgetStep()
    self.isKnocking = nil
end

---Something has happened that may have opened a way.
function Route:reconsider()
    self.isBarred, self.isExplored = nil, nil
end

---@param outlook Outlook
---@return KnownWay[] ways those on her map that lead out
function Route:exits(outlook)
    local onward = outlook:ways("on")
    local isGoalHere = onward[1] and not self.isBarred
    return outlook.isAside and not isGoalHere and outlook:ways("back") or onward
end

---A key from upstairs may be the one for the way on, so she stays until she has made it good.
---@param outlook Outlook
---@return boolean whether she should leave without seeing the rest
function Route:isUrgent(outlook)
    if outlook.isAside and keysIn(outlook) < self.keysBefore then
        return false
    end
    local isOutOfHerDepth = outlook.isAside
        and (self:defeats(outlook) > 0 or Pack.remedies(outlook) == 0)
    return lamp.isShort(outlook) or isOutOfHerDepth
end

---@param outlook Outlook
---@param way KnownWay
---@param from Spot
---@return number
local function appealOf(outlook, way, from)
    local whim = taste(outlook.seed, ("%d %s"):format(outlook.depth, way.label))
    local isNeeded = not lamp.hasEnough(outlook) and way.label:lower():find("%f[%a]oil")
    local range = math.abs(way.x - from.x) + math.abs(way.y - from.y)
    return whim + (isNeeded and NEED or 0) - PER_CELL * range
end

---@param outlook Outlook
---@param isBrave? boolean whether it may lead through hazards
---@return DirectionName? direction toward the way out that she likes best, of those she can reach
function Route:leave(outlook, isBrave)
    local isShutIn = self.isBarred and not (outlook.isAside and outlook:ways("on")[1])
    local ways = isShutIn and {} or self:exits(outlook)
    -- Distances are from one spot, or she could waver between two ways.
    self.setOutFrom = self.setOutFrom or ways[2] and outlook.here
    table.sort(ways, function(a, b)
        return appealOf(outlook, a, self.setOutFrom) > appealOf(outlook, b, self.setOutFrom)
    end)
    for _, way in ipairs(ways) do
        local isPlain = way.leads == "back" and not isBrave
        local step = isPlain and outlook:firstStepOf("ascend")
            or outlook:wayToward({ way }, isBrave)
        if step and step ~= "wait" then
            local next = outlook:beside(step)
            self.isKnocking = next.x == way.x and next.y == way.y
            return step
        end
    end
end

---@param outlook Outlook
---@return DirectionName? direction toward a side level that she has not been to, if she is fit
function Route:turnAside(outlook)
    local isFit = outlook:isFit() and self:defeats(outlook) == 0
    local way = isFit
        and lamp.hasEnough(outlook)
        and Pack.remedies(outlook) >= REMEDIES_FOR_A_DETOUR
        and lists.find(outlook:ways("aside"), function(way)
            return not self.visited[way.label]
        end)
    local step = way and outlook:wayToward({ way })
    if way and step and outlook:rangeTo(way) == 1 then
        local next = outlook:beside(step)
        self.visited[way.label] = next.x == way.x and next.y == way.y or nil
    end
    return step or nil
end

return Route

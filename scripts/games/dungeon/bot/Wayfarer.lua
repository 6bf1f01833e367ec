local Search = require("games.dungeon.bot.Search")
local lists = require("engine.base.lists")

---What a player does in a campaign whose way on must be earned elsewhere: she calls on everyone
---here, goes down a side way, sees all of it, and comes back to call on them again.
---@class Wayfarer
---@field private calls Search since she last came to this level
---@field private taken table<string, integer> by a side way's label, how often
---@overload fun(): Wayfarer
local Wayfarer = class()

local MOST_VISITS = 6

function Wayfarer:init()
    self.calls, self.taken = Search(), {}
end

---Call this when she comes back to the level.
function Wayfarer:comeBack()
    self.calls = Search()
end

---@param outlook Outlook
---@return DirectionName? direction toward a thing that she has not tried since she came
---@return boolean? isTrial whether that step tries it
function Wayfarer:call(outlook)
    return self.calls:nextThing(outlook, function(spot)
        return outlook.ground:at(spot).prop == "fixture" and not outlook:isWay(spot)
    end)
end

---@param outlook Outlook
---@param visits? integer she passes over a way that she has taken this often
---@return DirectionName? direction toward the side way that she has taken least
function Wayfarer:goAside(outlook, visits)
    local open = lists.filter(outlook:ways("aside"), function(way)
        return (self.taken[way.label] or 0) < (visits or MOST_VISITS) and outlook:wayToward({ way })
    end)
    local way = lists.least(open, function(candidate)
        return self.taken[candidate.label] or 0
    end)
    local step = way and outlook:wayToward({ way })
    local next = step and outlook:beside(step)
    if way and next and next.x == way.x and next.y == way.y then
        self.taken[way.label] = (self.taken[way.label] or 0) + 1
    end
    return step
end

return Wayfarer

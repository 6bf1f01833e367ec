local expect = require("engine.base.expect")
local lists = require("engine.base.lists")
local travel = require("games.dungeon.rules.travel")

---How far each tile is from one tile, for someone who opens doors but carries nothing.
---It is a measurement of the level as it was, and is not state.
---@class Reach
---@field private level Dungeon
---@field private map DistanceMap
---@overload fun(goal: Tile): Reach
local Reach = class()

function Reach:init(goal)
    self.level = goal.level
    self.map = goal.level.world:newDistanceMap()
    self.map:fill(travel.WALKER, { goal.x, goal.y })
end

---@param tile Tile
---@return integer? steps nil if there is no way
function Reach:steps(tile)
    return self.map:distance(tile.x, tile.y)
end

---@param mostSteps? integer
---@return Tile[] tiles all from which there is a way, or one that is no longer than that
function Reach:tiles(mostSteps)
    local map, most =
        self.map, mostSteps and expect.whole(mostSteps, "a number of steps") or math.huge
    return lists.filter(self.level:floor(), function(tile)
        local steps = map:distance(tile.x, tile.y)
        return steps and steps <= most
    end)
end

return Reach

local Universe = require("games.asteroids.rules.Universe")
local current = require("games.asteroids.rules.current")
local field = require("games.asteroids.rules.field")
local lists = require("engine.base.lists")

---A universe for a test. It starts empty, with no waves, ships or saucers on their way.
---@class AsteroidsScenario
---@field universe Universe
---@field events Event[] all since the scenario began
---@overload fun(seed?: integer): AsteroidsScenario
local Scenario = class()

function Scenario:init(seed)
    self.events = {}
    self:adopt(Universe(seed or 1, true))
end

---@param universe Universe the one to play, and that `instance` asks
function Scenario:adopt(universe)
    self.universe, current.universe = universe, universe
end

---Adds all that a real game starts with.
---@return AsteroidsScenario self
function Scenario:begin()
    lists.extend(self.events, self.universe:begin())
    return self
end

---@param kind string
---@param fields? table its `x`, `y`, `vx`, `vy` and so on
---@return SpaceObject
function Scenario:add(kind, fields)
    local object
    self.universe:happen(function()
        object = self.universe:add(kind, fields)
    end)
    return object
end

---@param steps? integer
---@param controls? string such as "left fire"
function Scenario:step(steps, controls)
    for _ = 1, steps or 1 do
        lists.extend(self.events, self.universe:step(controls or "drift"))
    end
end

---@param seconds number
---@param controls? string
function Scenario:play(seconds, controls)
    self:step(field.stepsIn(seconds), controls)
end

---@param kind string
---@return integer
function Scenario:count(kind)
    return #self.universe:all(kind)
end

return Scenario

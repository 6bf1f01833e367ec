local expect = require("engine.base.expect")
local numbers = require("games.asteroids.rules.numbers")
local plain = require("engine.state.plain")

---The player's points, and the ships that are left to launch.
---@class Score
---@field points integer
---@field ships integer
---@field wave integer
---@overload fun(): Score
local Score = class()
plain.register("Score", Score)

function Score:init()
    self.points, self.ships, self.wave = 0, numbers.ships, 0
end

---@param points integer
---@return boolean earnedShip
function Score:add(points)
    local before, step = self.points, numbers.pointsPerExtraShip
    self.points = before + expect.whole(points, "points", 0)
    local extra = self.points // step - before // step
    self.ships = self.ships + extra
    return extra > 0
end

return Score

local asteroids = require("asteroids")

local field, numbers = asteroids.field, asteroids.numbers

---Launches each ship, and ends the game after the last.
---@class ShipMaker: SpaceObject
---@field phase "flying"|"waiting"|"ready"
local ShipMaker = class(asteroids.SpaceObject)

ShipMaker.isAlwaysPresent, ShipMaker.collides = true, false
ShipMaker.x, ShipMaker.y = field.WIDTH / 2, field.HEIGHT / 2

-- Long enough for a missile still in flight to earn another ship.
local SECONDS_BEFORE_GAME_OVER = 2.5

function ShipMaker:init()
    self.phase = "flying"
    if self.universe.isPlaying and self.universe.score.ships > 0 then
        self:launch()
    end
end

function ShipMaker:launch()
    self.phase, self.universe.score.ships = "flying", self.universe.score.ships - 1
    self.universe:add("ship")
end

function ShipMaker:getReady()
    self.phase = "ready"
end

function ShipMaker:finishUnlessReprieved()
    if self.universe.score.ships == 0 then
        self.universe:finish()
    end
end

function ShipMaker:update()
    local universe = self.universe
    if not universe.isPlaying then
        return
    elseif self.phase == "flying" and not asteroids.Ship:instance() then
        self.phase = "waiting"
        self:after(numbers.shipDelay, "getReady")
        self:after(math.min(numbers.shipDelay, SECONDS_BEFORE_GAME_OVER), "finishUnlessReprieved")
    elseif self.phase == "ready" then
        if #universe:near(self.x, self.y, numbers.clearRange) == 0 then
            self:launch()
        end
    end
end

---A faint ring shows the space that must be clear.
---@param pen Pen
function ShipMaker:draw(pen)
    if self.phase ~= "flying" and self.universe.isPlaying and self.universe.score.ships > 0 then
        pen:color(120, 235, 255, self.phase == "ready" and 110 or 40)
        pen:circle(numbers.clearRange)
    end
end

asteroids.register.object("ship_maker", ShipMaker)

local asteroids = require("asteroids")

local field, numbers = asteroids.field, asteroids.numbers

---@class Asteroid: SpaceObject
---@field size integer 3 is large, and 1 small
---@field outline integer
local Asteroid = class(asteroids.SpaceObject)

Asteroid.size = 3

local SIZES = {
    { radius = 14, pace = 2.3, points = "smallAsteroidPoints", sound = "small_bang" },
    { radius = 30, pace = 1.6, points = "mediumAsteroidPoints", sound = "medium_bang" },
    { radius = 58, pace = 1, points = "largeAsteroidPoints", sound = "large_bang" },
}

-- Each outline's distance from the centre at even steps round it, as a share of the radius.
local REACHES = {
    { 1.08, 0.96, 1.1, 0.72, 1.02, 1.1, 0.92, 1.06, 0.8, 1.08, 1.0 },
    { 1.1, 1.0, 0.7, 1.08, 1.04, 0.86, 1.1, 1.02, 0.76, 0.98, 1.1, 0.9 },
    { 0.98, 1.12, 1.0, 1.06, 0.66, 1.04, 1.1, 0.9, 1.08, 0.84 },
    { 1.06, 0.82, 1.1, 1.04, 0.94, 1.1, 0.7, 0.96, 1.1, 1.02, 0.88, 1.04 },
}

local OUTLINES = asteroids.lists.map(REACHES, function(reaches)
    local points = {}
    for index, reach in ipairs(reaches) do
        points[2 * index - 1], points[2 * index] = field.polar(360 * index / #reaches, reach)
    end
    return points
end)

---One that is given no velocity drifts off in any direction.
function Asteroid:init()
    local size, random = SIZES[self.size] or error("an asteroid's size is 1, 2 or 3"), self.random
    self.radius, self.points = size.radius, numbers[size.points]
    self.outline, self.spin = random:between(1, #OUTLINES), random:between(-40, 40)
    if self.vx == 0 and self.vy == 0 then
        local speed = numbers.asteroidSpeed * size.pace * (0.7 + 0.6 * random:fraction())
        self.vx, self.vy = field.polar(360 * random:fraction(), speed)
    end
end

---@param killer SpaceObject?
function Asteroid:onDeath(killer)
    local universe = self.universe
    universe:sound(SIZES[self.size].sound, self)
    universe:add("explosion", { source = self, sparks = 5 + 4 * self.size })
    for _ = 1, self.size > 1 and 2 or 0 do
        universe:add("asteroid", { size = self.size - 1, x = self.x, y = self.y })
    end
    local waveMaker = universe:first("wave_maker")
    if waveMaker and self.size == 1 and not (killer and killer.isPlayers) then
        waveMaker:replaceOne()
    end
end

---@param pen Pen
function Asteroid:draw(pen)
    pen:color(205, 200, 255)
    pen:polygon(OUTLINES[self.outline], self.radius)
end

asteroids.register.object("asteroid", Asteroid)

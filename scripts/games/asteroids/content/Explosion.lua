local asteroids = require("asteroids")

local field = asteroids.field

---Sparks, and perhaps the sides of a hull drifting apart.
---@class Explosion: SpaceObject
---@field source? SpaceObject where it starts; let go of at once
---@field fragments? number[] the hull's corners
local Explosion = class(asteroids.SpaceObject)

Explosion.collides = false
Explosion.sparks, Explosion.seconds, Explosion.scale = 10, 0.7, 1

local SPARK_REACH, FRAGMENT_DRIFT = 95, 2.6

function Explosion:init()
    local source = self.source
    if source then
        self.x, self.y, self.angle = source.x, source.y, source.angle
        self.vx, self.vy, self.source = source.vx / 4, source.vy / 4, nil
    end
    self.fragments = self.fragments and asteroids.lists.copy(self.fragments)
    self:after(self.seconds, "die")
end

---Scatters things without dice, which drawing may not roll.
---@param index integer
---@return number share from 0 to 1
function Explosion:scatter(index)
    return (self.serial * 0.371 + index * index * 0.618) % 1
end

---@param pen Pen
---@param spread number from 0 to 1
function Explosion:drawFragments(pen, spread)
    local corners = self.fragments or {}
    for index = 1, #corners, 2 do
        local following = (index + 1) % #corners + 1
        local x1, y1, x2, y2 =
            corners[index], corners[index + 1], corners[following], corners[following + 1]
        local drift = 1 + FRAGMENT_DRIFT * spread * (0.5 + self:scatter(index))
        local x, y = (x1 + x2) / 2 * drift, (y1 + y2) / 2 * drift
        local cosine, sine = field.polar(400 * spread * (self:scatter(index + 1) - 0.5), 0.5)
        local halfX = (x2 - x1) * cosine - (y2 - y1) * sine
        local halfY = (x2 - x1) * sine + (y2 - y1) * cosine
        pen:lines({ x - halfX, y - halfY, x + halfX, y + halfY }, self.scale)
    end
end

---@param pen Pen
function Explosion:draw(pen)
    local left = math.max(0, 1 - (self.age + pen.blend - 1) / field.stepsIn(self.seconds))
    local spread = 1 - left * left
    pen:color(190, 240, 255, 255 * left)
    self:drawFragments(pen, spread)
    pen:color(255, 140 + 100 * left, 60 + 120 * left, 255 * left)
    for index = 1, self.sparks do
        local reach = SPARK_REACH * spread * (0.3 + 0.7 * self:scatter(index))
        local x, y = field.polar(360 * (index + self:scatter(-index - 7)) / self.sparks, reach)
        pen:lines({ x, y, x * (1 - 0.2 * left), y * (1 - 0.2 * left) })
    end
end

asteroids.register.object("explosion", Explosion)

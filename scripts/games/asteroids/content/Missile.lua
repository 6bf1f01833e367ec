local asteroids = require("asteroids")

local numbers = asteroids.numbers

---@class Missile: SpaceObject
---@field owner? SpaceObject
---@field seconds? number how long it flies
local Missile = class(asteroids.SpaceObject)

Missile.radius = 2

local STEPS_IN_THE_GUN = 30

function Missile:init()
    self.isPlayers = self.owner and self.owner.isPlayers
    self:after(self.seconds or numbers.missileLife, "die")
end

---@param other SpaceObject
function Missile:ignores(other)
    if other.id == self.id then
        return not numbers.missilesHitMissiles or (self.owner ~= nil and self.owner == other.owner)
    end
    return other == self.owner and self.age <= STEPS_IN_THE_GUN
end

---@param pen Pen
function Missile:draw(pen)
    if not self.isPlayers then
        pen:color(255, 120, 190)
        pen:circle(3.5)
    end
    pen:lines({ 0, 0, -self.dx * 0.6, -self.dy * 0.6 })
end

asteroids.register.object("missile", Missile)

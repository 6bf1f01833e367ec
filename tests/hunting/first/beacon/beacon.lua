-- Asteroids: a beacon that is shot by a ship which has died meanwhile has nobody to steer toward.
local asteroids = require("asteroids")

local Beacon = class(asteroids.SpaceObject)
Beacon.isAlwaysPresent, Beacon.x, Beacon.y, Beacon.radius = true, 900, 600, 20

function Beacon:collideWithMissile(missile)
    local ship = asteroids.Ship:instance()
    -- fix: if missile.isPlayers and ship then
    if missile.isPlayers then
        local dx, dy = asteroids.field.offset(self, ship)
        self.vx, self.vy = dx / 4, dy / 4
    end
end

function Beacon:collideWithStranger() end

asteroids.register.object("beacon", Beacon)

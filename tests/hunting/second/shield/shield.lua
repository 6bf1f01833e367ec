-- Asteroids: a shield that runs out during a jump to hyperspace makes the ship solid too soon.
local asteroids = require("asteroids")

local Capsule = class(asteroids.SpaceObject)
Capsule.isAlwaysPresent, Capsule.x, Capsule.y, Capsule.vx = true, 200, 400, 90

function Capsule:ignores(other)
    return other.id ~= "ship"
end

function Capsule:collideWithShip(ship)
    self.ward, self.collides, ship.collides = ship, false, false
    self:after(3, "expire")
end

function Capsule:expire()
    -- fix: self.ward.collides = not self.ward.isInHyperspace
    self.ward.collides = true
    self:die()
end

asteroids.register.object("capsule", Capsule)
asteroids.patch.object("ship", { collideWithCapsule = function() end })

asteroids.register.invariant("hyperspace_is_safe", {
    check = function(universe)
        local ship = universe:first("ship")
        assert(not (ship and ship.isInHyperspace and ship.collides), "it can be hit in hyperspace")
    end,
})

local asteroids = require("asteroids")

local field, numbers = asteroids.field, asteroids.numbers

---@class Ship: SpaceObject
---@field isThrusting? boolean
---@field isInHyperspace? boolean
---@field held table<string, true> the controls of the step before
---@field lastShot? integer its age when it fired
local Ship = class(asteroids.SpaceObject)

Ship.x, Ship.y, Ship.angle = field.WIDTH / 2, field.HEIGHT / 2, 90
Ship.radius = 12
Ship.isPlayers = true

local HULL = { 19, 0, -13, 11, -8, 6, -8, -6, -13, -11 }
local NOSE = 19
local STEPS_PER_RUMBLE = 7

function Ship:init()
    self.held = {}
end

function Ship:accelerate()
    local seconds = 1 / field.STEPS_PER_SECOND
    local ax, ay = field.polar(self.angle, self.isThrusting and numbers.thrust or 0)
    local kept = math.max(0, 1 - numbers.drag * seconds)
    self.vx, self.vy = (self.vx + ax * seconds) * kept, (self.vy + ay * seconds) * kept
    local speed = math.sqrt(self.vx * self.vx + self.vy * self.vy)
    if speed > numbers.topSpeed then
        self.vx, self.vy = self.vx * numbers.topSpeed / speed, self.vy * numbers.topSpeed / speed
    end
end

function Ship:fire()
    local inFlight = asteroids.lists.filter(self.universe:all("missile"), function(missile)
        return missile.owner == self
    end)
    if #inFlight >= numbers.mostMissiles then
        return
    end
    local noseX, noseY = field.polar(self.angle, NOSE)
    local vx, vy = field.polar(self.angle, numbers.missileSpeed)
    self.lastShot = self.age
    self.universe:sound("fire", self)
    self.universe:add("missile", {
        owner = self,
        x = self.x + noseX,
        y = self.y + noseY,
        vx = self.vx + vx,
        vy = self.vy + vy,
    })
end

function Ship:jump()
    self.isInHyperspace, self.collides, self.isThrusting = true, false, nil
    self.vx, self.vy, self.spin = 0, 0, 0
    self.universe:sound("hyperspace", self)
    self:after(numbers.hyperspaceTime, "reappear")
end

---Anywhere at all, which is the risk of it.
function Ship:reappear()
    self.isInHyperspace, self.collides = nil, nil
    local across, up = self.random:fraction(), self.random:fraction()
    self:jumpTo((0.05 + 0.9 * across) * field.WIDTH, (0.05 + 0.9 * up) * field.HEIGHT)
    self.arrived = self.age
end

function Ship:update()
    local controls, held = self.universe.controls, self.held
    self.held = controls
    if self.isInHyperspace then
        return
    elseif controls.jump and not held.jump then
        return self:jump()
    end

    self.spin = ((controls.left and 1 or 0) - (controls.right and 1 or 0)) * numbers.turnRate
    self.isThrusting = controls.thrust
    self:accelerate()
    if self.isThrusting and (not held.thrust or self.age % STEPS_PER_RUMBLE == 0) then
        self.universe:sound("thrust", self)
    end
    local isReloaded = not self.lastShot
        or self.age - self.lastShot >= field.stepsIn(numbers.reloadTime)
    if controls.fire and (isReloaded or not held.fire) then
        self:fire()
    end
end

function Ship:onDeath()
    self.universe:sound("ship_lost", self)
    self.universe:add("explosion", { source = self, fragments = HULL, sparks = 22, seconds = 2.2 })
end

---@param pen Pen
function Ship:draw(pen)
    if self.isInHyperspace then
        return
    end
    pen:color(120, 235, 255)
    pen:polygon(HULL)
    -- A closing ring shows where it has turned up.
    local ring = 1 - (self.age - (self.arrived or 0)) / 24
    if ring > 0 then
        pen:circle(20 + 70 * ring)
    end
    if self.isThrusting then
        pen:color(255, 170, 70)
        pen:lines({ -9, 4, -19 - 2 * (self.age % 4), 0, -9, -4 })
    end
end

asteroids.register.object("ship", Ship)

local asteroids = require("asteroids")

local field, numbers = asteroids.field, asteroids.numbers

---@class Saucer: SpaceObject
---@field isSmall? boolean the small one aims
local Saucer = class(asteroids.SpaceObject)

local HULL = { -1, 0, -0.4, 0.32, 0.4, 0.32, 1, 0, 0.4, -0.36, -0.4, -0.36 }
local DOME = { -0.4, 0.32, -0.22, 0.66, 0.22, 0.66, 0.4, 0.32 }
local RIM = { -1, 0, 1, 0 }
local SECONDS_PER_SWERVE, MISSILE_SECONDS, STEPS_PER_WAIL = 1.3, 1.5, 15
local AIMING_ERROR = 0.08

function Saucer:init()
    self.radius = self.isSmall and 13 or 24
    self.points = self.isSmall and numbers.smallSaucerPoints or numbers.largeSaucerPoints
    self:after(numbers.saucerReloadTime, "fire")
    self:after(SECONDS_PER_SWERVE, "swerve")
    self:after(numbers.saucerLife, "leave")
end

function Saucer:leave()
    self.universe:delete(self)
end

function Saucer:swerve()
    self.vy = self.random:between(-1, 1) * math.abs(self.vx) / 2
    self:after(SECONDS_PER_SWERVE, "swerve")
end

---@return number vx
---@return number vy
function Saucer:aim()
    local ship, speed = asteroids.Ship:instance(), numbers.saucerMissileSpeed
    if self.isSmall and ship and ship.collides then
        local dx, dy, distance = field.offset(self, ship)
        local stray = AIMING_ERROR * (2 * self.random:fraction() - 1)
        local scale = speed / math.max(1, distance)
        return (dx - dy * stray) * scale, (dy + dx * stray) * scale
    end
    return field.polar(360 * self.random:fraction(), speed)
end

function Saucer:fire()
    local missile = { owner = self, x = self.x, y = self.y, seconds = MISSILE_SECONDS }
    missile.vx, missile.vy = self:aim()
    self.universe:add("missile", missile)
    self.universe:sound("saucer_fire", self)
    self:after(numbers.saucerReloadTime, "fire")
end

function Saucer:update()
    if not self.universe.isPlaying then
        self:leave()
    elseif self.age % STEPS_PER_WAIL == 1 then
        self.universe:sound(self.isSmall and "small_saucer" or "large_saucer", self)
    end
end

function Saucer:onDeath()
    self.universe:sound("medium_bang", self)
    local wreck =
        { source = self, fragments = HULL, scale = self.radius * 1.2, sparks = 14, seconds = 1.2 }
    self.universe:add("explosion", wreck)
end

---@param pen Pen
function Saucer:draw(pen)
    local scale = self.radius * 1.2
    pen:color(255, 120, 190)
    pen:polygon(HULL, scale)
    pen:lines(DOME, scale)
    pen:lines(RIM, scale)
end

asteroids.register.object("saucer", Saucer)

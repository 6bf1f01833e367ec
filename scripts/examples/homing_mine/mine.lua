-- A new kind of object. No other kind has heard of it, so each takes it for a stranger: whatever
-- touches it dies, and so does the mine.
local asteroids = require("asteroids")

local field = asteroids.field

local SPEED, AGILITY, SECONDS_BETWEEN_MINES = 95, 0.02, 12

---@class Mine: SpaceObject
local Mine = class(asteroids.SpaceObject)

Mine.radius, Mine.spin, Mine.points = 12, 120, 500

local STAR = {}
for index = 1, 12 do
    STAR[2 * index - 1], STAR[2 * index] = field.polar(30 * index, index % 2 == 0 and 17 or 8)
end

function Mine:update()
    local ship = asteroids.Ship:instance()
    if not ship then
        return self:die()
    end
    local dx, dy, distance = field.offset(self, ship)
    local scale = SPEED / math.max(1, distance)
    self.vx = self.vx + (dx * scale - self.vx) * AGILITY
    self.vy = self.vy + (dy * scale - self.vy) * AGILITY
end

---It slips between the rocks.
---@param other SpaceObject
function Mine:ignores(other)
    return other.id == self.id or other.id == "asteroid"
end

function Mine:onDeath()
    self.universe:add("explosion", { source = self, fragments = STAR })
    self.universe:sound("small_bang", self)
end

---@param pen Pen
function Mine:draw(pen)
    pen:color(255, 210, 80)
    pen:polygon(STAR)
end

asteroids.register.object("mine", Mine)

---Every game has one of these, unseen.
---@class MineLayer: SpaceObject
local MineLayer = class(asteroids.SpaceObject)

MineLayer.isAlwaysPresent, MineLayer.collides = true, false

function MineLayer:init()
    self:after(SECONDS_BETWEEN_MINES, "lay")
end

---As far from the ship as can be.
function MineLayer:lay()
    local ship = asteroids.Ship:instance()
    if ship and not Mine:instance() then
        self.universe:add("mine", { x = ship.x + field.WIDTH / 2, y = ship.y + field.HEIGHT / 2 })
    end
    self:after(SECONDS_BETWEEN_MINES, "lay")
end

asteroids.register.object("mine_layer", MineLayer)

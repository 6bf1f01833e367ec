local current = require("games.asteroids.rules.current")
local facade = require("engine.mods.facade")
local field = require("games.asteroids.rules.field")
local scope = require("engine.mods.scope")
local texts = require("engine.base.texts")

---Anything in the Universe. A kind of object is a subclass, and an instance's fields are state.
---Content calls these methods on faces, so they use only what a face offers.
---@class SpaceObject
---@field id string the kind's full name
---@field universe Universe
---@field random Random its own stream
---@field serial integer
---@field age integer in steps
---@field dx number how far it moved in the last step
---@field dy number
---@field turned number
---@field isGone? boolean
---@field timers? { due: integer, method: string, side: string }[]
---@field [string] any
local SpaceObject = class()

SpaceObject.x, SpaceObject.y = 0, 0
---In units a second.
SpaceObject.vx, SpaceObject.vy = 0, 0
---In degrees, and degrees a second.
SpaceObject.angle, SpaceObject.spin = 0, 0
SpaceObject.radius = 10
SpaceObject.collides = true
---What the player gets for destroying it.
SpaceObject.points = 0
---Whether what it destroys counts as the player's doing.
SpaceObject.isPlayers = false
---Whether every universe starts with one.
SpaceObject.isAlwaysPresent = false

local methodsById = {}

---@param id string such as "mines:homing_mine"
---@return string name such as "collideWithHomingMine"
local function methodFor(id)
    if not methodsById[id] then
        local title = texts.capitalised((id:match("[^:]*$"):gsub("_(.)", string.upper)))
        methodsById[id] = "collideWith" .. title
    end
    return methodsById[id]
end

---Called once, when it is added.
function SpaceObject:init() end

---Called at the end of each step, after everything has moved and collided.
function SpaceObject:update() end

---Called once, when it has died.
---@param _killer SpaceObject?
function SpaceObject:onDeath(_killer) end

---Describes its lines, about its own centre and angle. It must change nothing.
---@param _pen Pen
function SpaceObject:draw(_pen) end

---Two objects pass through each other if either ignores the other.
---@param other SpaceObject
---@return boolean
function SpaceObject:ignores(other)
    return other.id == self.id
end

---Each of a pair is told, and the other's kind picks the method: `collideWithShip`, for example.
---@param other SpaceObject
function SpaceObject:collide(other)
    local method = self[methodFor(other.id)] or self.collideWithStranger
    method(self, other)
end

---For a kind that it has no method for.
---@param other SpaceObject
function SpaceObject:collideWithStranger(other)
    self:die(other)
end

---Does nothing to an object that is already gone.
---@param killer? SpaceObject
function SpaceObject:die(killer)
    if self.isGone then
        return
    end
    self.universe:delete(self)
    if killer and killer.isPlayers then
        self.universe:award(self.points)
    end
    self:onDeath(killer)
end

---Calls one of its own methods later, unless it is gone by then.
---@param seconds number
---@param method string
function SpaceObject:after(seconds, method)
    if type(self[method]) ~= "function" then
        error(("'%s' has no method '%s'"):format(self.id, method), 0)
    end
    local object, mod = assert(facade.subjectOf(self), "'after' needs an object"), scope.current.mod
    local timer = { due = object.universe.turn + field.stepsIn(seconds), method = method }
    timer.side, object.timers = mod and mod.side or scope.MODS, object.timers or {}
    table.insert(object.timers, timer)
end

---Puts it somewhere else at once, so that it is not drawn on its way there.
---@param x number
---@param y number
function SpaceObject:jumpTo(x, y)
    self.x, self.y, self.dx, self.dy = x, y, 0, 0
end

---Ask it of the class, as in `Ship:instance()`.
---@return SpaceObject? object the oldest of this kind that is alive
function SpaceObject:instance()
    return facade.show(current.universe and current.universe:first(self.id))
end

return SpaceObject

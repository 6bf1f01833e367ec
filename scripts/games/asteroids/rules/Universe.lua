local Fault = require("engine.base.Fault")
local Score = require("games.asteroids.rules.Score")
local Space = require("engine.space")
local current = require("games.asteroids.rules.current")
local dice = require("engine.state.dice")
local facade = require("engine.mods.facade")
local field = require("games.asteroids.rules.field")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local random = require("engine.random")
local registry = require("games.asteroids.rules.registry")
local spelling = require("engine.base.spelling")

---One game, and the root of all its state. It holds one collection, and knows no kind of object.
---@class Universe
---@field seed integer
---@field turn integer steps so far
---@field score Score
---@field random Random
---@field isPlaying boolean false in attract mode
---@field result? "lost"
---@field controls table<string, true> those held during this step
---@field objects SpaceObject[] oldest first
---@field private arrivals SpaceObject[] those that join at the start of the next step
---@field private serial integer
---@field private events? Event[] only while a step is under way
---@overload fun(seed: integer, isPlaying: boolean): Universe
local Universe = class()
plain.register("Universe", Universe)

local CONTROLS = { "left", "right", "thrust", "fire", "jump", "drift" }
local WIDTH, HEIGHT, RATE = field.WIDTH, field.HEIGHT, field.STEPS_PER_SECOND

-- By universe: the broad-phase and its lists. Each step fills them before content can ask.
local workspaces = setmetatable({}, { __mode = "k" })

function Universe:init(seed, isPlaying)
    self.seed, self.isPlaying, self.turn, self.serial = seed, isPlaying, 0, 0
    self.score, self.random = Score(), random.stream(seed, "asteroids")
    self.objects, self.arrivals, self.controls = {}, {}, {}
end

---It joins at the start of the next step.
---@param kind string
---@param fields? table to set on it, as the running content would
---@return SpaceObject
function Universe:add(kind, fields)
    local object = setmetatable({}, registry:demand("object", kind).value)
    facade.assign(object, fields)
    self.serial = self.serial + 1
    object.universe, object.serial, object.random = self, self.serial, self.random:split()
    object.age, object.dx, object.dy, object.turned = 0, 0, 0, 0
    table.insert(self.arrivals, object)
    object:init()
    return object
end

---It is gone at once, without dying.
---@param object SpaceObject
function Universe:delete(object)
    object.isGone, object.timers = true, nil
end

---@param kind string
---@return SpaceObject[] objects those alive, oldest first, with any that are yet to join
function Universe:all(kind)
    local id, found = registry:demand("object", kind).id, {}
    for _, list in ipairs({ self.objects, self.arrivals }) do
        for _, object in ipairs(list) do
            found[#found + 1] = object.id == id and not object.isGone and object or nil
        end
    end
    return found
end

---@param objects SpaceObject[]
---@param id string
---@return SpaceObject?
local function firstOf(objects, id)
    for index = 1, #objects do
        local object = objects[index]
        if object.id == id and not object.isGone then
            return object
        end
    end
end

---@param kind string
---@return SpaceObject?
function Universe:first(kind)
    local id = registry:demand("object", kind).id
    return firstOf(self.objects, id) or firstOf(self.arrivals, id)
end

---@param x number
---@param y number
---@param range number
---@return SpaceObject[] objects those that collide, and came within range in this step's move
function Universe:near(x, y, range)
    local workspace, found = workspaces[self], {}
    for _, index in ipairs(self.events and workspace and workspace.space:near(x, y, range) or {}) do
        local object = workspace.bodies[index]
        found[#found + 1] = not object.isGone and object or nil
    end
    return found
end

---@param name string
---@param source? SpaceObject where it comes from
function Universe:sound(name, source)
    local id = registry:demand("sound", name).id
    if self.events and self.isPlaying then
        table.insert(self.events, { type = "sound", sound = id, x = source and source.x })
    end
end

---@param points integer
function Universe:award(points)
    if self.isPlaying and self.score:add(points) and self.events then
        table.insert(self.events, { type = "shipEarned" })
    end
end

---Ends the game. The universe goes on in attract mode.
function Universe:finish()
    self.isPlaying, self.result = false, "lost"
end

---Runs an action with the dice and `instance` set to this universe, and returns what happened.
---@param action fun()
---@return Event[]
function Universe:happen(action)
    local events = {}
    current.universe, self.events = self, events
    dice.using(self.random, action)
    self.events = nil
    return events
end

---@return Event[]
function Universe:begin()
    return self:happen(function()
        for _, kind in ipairs(registry:all("object")) do
            if kind.isAlwaysPresent then
                self:add(kind.id)
            end
        end
    end)
end

---@param objects SpaceObject[]
---@return SpaceObject[] present the same list, if none is gone
local function withoutTheGone(objects)
    for index = 1, #objects do
        if objects[index].isGone then
            return lists.filter(objects, function(object)
                return not object.isGone
            end)
        end
    end
    return objects
end

---The broad-phase names a body by its place in the list, which means nothing to an author.
---@param complaint string
---@param bodies SpaceObject[]
local function blameBody(complaint, bodies)
    local index, details = complaint:match("body (%d+): (.*)")
    local object = index and bodies[tonumber(index)] or error(complaint, 0)
    local words = details:gsub("'d([xy])'", "'v%1', over one step,")
    local entry = assert(registry:entry("object", object.id))
    error(Fault(("object '%s': %s"):format(object.id, words), entry.place))
end

---@private
---@return [SpaceObject, SpaceObject, number][] contacts in this step's move, earliest first
function Universe:findContacts()
    local workspace = workspaces[self] or { space = Space.new(WIDTH, HEIGHT), found = {} }
    local bodies, found = {}, workspace.found
    workspaces[self], workspace.bodies = workspace, bodies
    for _, object in ipairs(self.objects) do
        object.dx, object.dy, object.turned = object.vx / RATE, object.vy / RATE, object.spin / RATE
        bodies[#bodies + 1] = object.collides and object or nil
    end

    local succeeded, count = pcall(workspace.space.findPairs, workspace.space, bodies, found)
    if not succeeded then
        blameBody(tostring(count), bodies)
    end
    local contacts = {}
    for last = 3, 3 * count, 3 do
        table.insert(contacts, { bodies[found[last - 2]], bodies[found[last - 1]], found[last] })
    end
    if count > 1 then
        table.sort(contacts, function(a, b)
            return a[3] < b[3]
        end)
    end
    return contacts
end

---@private
function Universe:moveAndCollide()
    local contacts = self:findContacts()
    for _, object in ipairs(self.objects) do
        object.x, object.y = (object.x + object.dx) % WIDTH, (object.y + object.dy) % HEIGHT
        object.angle, object.age = (object.angle + object.turned) % 360, object.age + 1
    end
    for _, contact in ipairs(contacts) do
        local a, b = contact[1], contact[2]
        if not (a.isGone or b.isGone or a:ignores(b) or b:ignores(a)) then
            a:collide(b)
            b:collide(a)
        end
    end
end

---@private
---@param object SpaceObject
function Universe:fireTimers(object)
    local index = 1
    while object.timers and object.timers[index] do
        if object.timers[index].due <= self.turn then
            local timer = table.remove(object.timers, index)
            local method = object.ownMembers[timer.side][timer.method] or object[timer.method]
            method(facade.show(object))
        else
            index = index + 1
        end
    end
end

---@param command string
---@return table<string, true>
local function controlsIn(command)
    local controls = {}
    for word in command:gmatch("%S+") do
        if not lists.indexOf(CONTROLS, word) then
            error(spelling.unknown("control", word, CONTROLS), 0)
        end
        controls[word] = true
    end
    return controls
end

---The one door for input.
---@param command string the controls that are held, such as "left fire"; or "drift" for none
---@return Event[]
function Universe:step(command)
    return self:happen(function()
        self.turn, self.controls = self.turn + 1, controlsIn(command)
        self.objects = withoutTheGone(lists.extend(self.objects, self.arrivals))
        self.arrivals = {}
        self:moveAndCollide()
        for _, object in ipairs(self.objects) do
            if object.timers then
                self:fireTimers(object)
            end
            if not object.isGone then
                object:update()
            end
        end
        self.objects, self.arrivals = withoutTheGone(self.objects), withoutTheGone(self.arrivals)
    end)
end

---Has each object describe itself to the pen, oldest first.
---@param pen Pen
function Universe:draw(pen)
    current.universe = self
    for _, object in ipairs(self.objects) do
        if not object.isGone then
            pen:follow(object)
            object:draw(pen)
        end
    end
end

return Universe

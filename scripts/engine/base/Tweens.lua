local class = require("engine.base.class")
local easing = require("engine.base.easing")
local lists = require("engine.base.lists")
local snapshots = require("engine.base.snapshots")

---Turns the time that a tween has run into its place between 0 and its length.
---@alias TweenLoop fun(running: number, time: number): number

---A plain table with Codea's names, since some projects read its fields.
---@class Tween
---@field time number
---@field running number
---@field subject table
---@field initial table
---@field target table
---@field easing Easing
---@field loop TweenLoop
---@field callback? function
---@field args table
---@field next? Tween plays once this one ends
---@field route? fun(handle: Tween, elapsed: number) moves the subject, if not in a straight line

---A set of tweens on one clock. Each moves a table's numbers to new values over time.
---@class Tweens
---@field easing table<string, Easing>
---@field loop table<string, TweenLoop>
---@field private kindOf KindOf
---@field private listed Tween[] in order; a stopped one stays until the next update
---@field private isListed table<Tween, boolean>
---@field private isPlaying table<Tween, boolean>
---@overload fun(kindOf?: KindOf): Tweens
local Tweens = class()

-- Sixty sixtieths add up to slightly less or more than one.
local SLACK = 1e-9

---@type table<string, TweenLoop>
local LOOPS = {
    once = function(running, time)
        return math.min(running, time)
    end,
    forever = function(running, time)
        return running % time
    end,
    pingpong = function(running, time)
        return time - math.abs(running % (2 * time) - time)
    end,
}

function Tweens:init(kindOf)
    self.kindOf = kindOf or function() end
    self.easing, self.loop = lists.copy(easing), lists.copy(LOOPS)
    self.listed, self.isListed = {}, {}
    self.isPlaying = setmetatable({}, { __mode = "k" })
end

---@param choice any a function, or its name
---@param known table<string, function>
---@param what string
---@return function
local function chosen(choice, known, what)
    return type(choice) == "function" and choice
        or known[choice]
        or error(("there is no %s called '%s'"):format(what, choice), 0)
end

---@param time number seconds
---@param subject table
---@param target table
---@param options? any an easing, its name, or a table with `easing` and `loop`
---@param callback? function is given the remaining arguments
---@return Tween
function Tweens:start(time, subject, target, options, callback, ...)
    local hasLength = time > 0 -- which NaN has not
    if not hasLength then
        error("a tween must last longer than 0 seconds", 0)
    end
    options = type(options) == "table" and options or { easing = options }
    local handle = {
        time = time,
        running = 0,
        subject = subject,
        initial = snapshots.take(target, subject, self.kindOf),
        target = snapshots.take(target, target, self.kindOf),
        easing = chosen(options.easing or "linear", self.easing, "easing"),
        loop = chosen(options.loop or "once", self.loop, "loop"),
        callback = callback,
        args = table.pack(...),
    }
    self:play(handle)
    return handle
end

---@param time number
---@param callback? function
---@return Tween
function Tweens:delay(time, callback, ...)
    return self:start(time, {}, {}, nil, callback, ...)
end

---@param handle Tween
function Tweens:play(handle)
    self.isPlaying[handle] = true
    if not self.isListed[handle] then
        self.isListed[handle] = true
        table.insert(self.listed, handle)
    end
end

---Makes each wait for the one before it.
---@param ... Tween
---@return Tween first
function Tweens:sequence(...)
    local handles = { ... }
    for index = 2, #handles do
        self.isPlaying[handles[index]] = nil
        handles[index - 1].next = handles[index]
    end
    return handles[1]
end

---Stops those after it too. It leaves the values as they are, and skips the callback.
---@param handle? Tween
function Tweens:stop(handle)
    local isSeen = {}
    while handle and not isSeen[handle] do
        isSeen[handle], self.isPlaying[handle] = true, nil
        handle = handle.next
    end
end

function Tweens:stopAll()
    for _, handle in ipairs(self.listed) do
        self.isPlaying[handle] = nil
    end
end

---@param values number[]
---@return number
local function only(values)
    return values[1]
end

---Stops it, and puts back the values that it started from.
---@param handle Tween
function Tweens:reset(handle)
    self:stop(handle)
    handle.running = 0
    snapshots.write(handle.subject, { handle.initial }, only, self.kindOf)
end

function Tweens:resetAll()
    for index = #self.listed, 1, -1 do
        local handle = self.listed[index]
        if self.isPlaying[handle] then
            self:reset(handle)
        end
    end
end

---@param handle Tween
---@return boolean
function Tweens:hasExpired(handle)
    return handle.loop == LOOPS.once and handle.running >= handle.time
end

---@return boolean
function Tweens:anyRunning()
    for _, handle in ipairs(self.listed) do
        if self.isPlaying[handle] then
            return true
        end
    end
    return false
end

---@private
---@param handle Tween
function Tweens:move(handle)
    local time = handle.time
    local elapsed = handle.loop(handle.running, time)
    if handle.route then
        return handle.route(handle, elapsed)
    end
    local function eased(values)
        return handle.easing(elapsed, values[1], values[2] - values[1], time)
    end
    snapshots.write(handle.subject, { handle.initial, handle.target }, eased, self.kindOf)
end

---What the first has moved, the second takes on from where it now is.
---@private
---@param ended Tween
---@param following Tween
function Tweens:handOver(ended, following)
    for key, goal in next, following.subject == ended.subject and following.target or {} do
        if ended.target[key] ~= nil then
            local present = snapshots.take({ [key] = goal }, ended.subject, self.kindOf)
            following.initial[key] = present[key]
        end
    end
    self:play(following)
end

---@private
---@param handle Tween
function Tweens:finish(handle)
    local following = self.isPlaying[handle] and handle.next
    self.isPlaying[handle] = nil
    handle.running = math.max(handle.running, handle.time)
    snapshots.write(handle.subject, { handle.target }, only, self.kindOf)
    if following then
        self:handOver(handle, following)
    end
    if handle.callback then
        handle.callback(table.unpack(handle.args, 1, handle.args.n))
    end
end

---Moves them all, and then finishes those that are due.
---@param seconds number
function Tweens:update(seconds)
    local before, due = self.listed, {}
    self.listed, self.isListed = {}, {}
    for _, handle in ipairs(before) do
        if self.isPlaying[handle] then
            self:play(handle)
            handle.running = handle.running + seconds
            self:move(handle)
            if handle.loop == LOOPS.once and handle.running >= handle.time - SLACK then
                table.insert(due, handle)
            end
        end
    end
    for _, handle in ipairs(due) do
        self:finish(handle)
    end
end

---@class TweenLibrary
---@field easing table<string, Easing>
---@field loop table<string, TweenLoop>
---@field start fun(time: number, subject: table, target: table, options?: any, ...: any): Tween
---@field delay fun(time: number, callback?: function, ...: any): Tween
---@field play fun(handle: Tween)
---@field sequence fun(...: Tween): Tween
---@field stop fun(handle?: Tween)
---@field stopAll fun()
---@field reset fun(handle: Tween)
---@field resetAll fun()
---@field hasExpired fun(handle: Tween): boolean
---@field anyRunning fun(): boolean
---@field update fun(seconds: number)
---@overload fun(time: number, subject: table, target: table, options?: any, ...: any): Tween

local IN_LIBRARY =
    "start delay play sequence stop stopAll reset resetAll hasExpired anyRunning update"

---@return TweenLibrary tween as Codea spells it; it does not lead back to this object
function Tweens:library()
    ---@type table<string, any>
    local library = { easing = self.easing, loop = self.loop }
    for name in IN_LIBRARY:gmatch("%a+") do
        library[name] = function(...)
            return self[name](self, ...)
        end
    end
    local function start(_, ...)
        return self:start(...)
    end
    return setmetatable(library, { __call = start }) --[[@as any]]
end

return Tweens

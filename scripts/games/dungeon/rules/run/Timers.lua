local events = require("games.dungeon.rules.run.events")
local expect = require("engine.base.expect")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")

---The events that content has put off until the end of a later turn.
---@class Timers
---@field private run GameRunner
---@field private waiting { due: integer, event: table }[]
---@overload fun(run: GameRunner): Timers
local Timers = class()
plain.register("Timers", Timers)

function Timers:init(run)
    self.run, self.waiting = run, {}
end

---@param turns integer
---@param event table as content gave it
function Timers:add(turns, event)
    assert(type(event) == "table" and event.type, "an event must be a table with a type")
    local due = self.run.turn + expect.whole(turns, "a delay", 0)
    table.insert(self.waiting, { due = due, event = event })
end

---@param event table
---@param level Dungeon
---@return boolean whether it names a tile of that level, or something on it besides the hero
local function concerns(event, level)
    for _, value in next, event do
        local subject = facade.subjectOf(value)
        local isResident = subject and subject.handle and subject.category ~= "player"
        if
            subject and (isResident and subject:exists() or subject.x and subject.level == level)
        then
            return true
        end
    end
    return false
end

---Stops the clock for a level that is being left.
---@param level Dungeon
---@return { turns: integer, event: table }[]
function Timers:takeThoseOf(level)
    local taken = {}
    self.waiting = lists.filter(self.waiting, function(timer)
        local isTaken = concerns(timer.event, level)
        local turns = math.max(0, timer.due - self.run.turn)
        taken[#taken + 1] = isTaken and { turns = turns, event = timer.event } or nil
        return not isTaken
    end)
    return taken
end

---@param taken { turns: integer, event: table }[]
function Timers:putBack(taken)
    for _, timer in ipairs(taken) do
        self:add(timer.turns, timer.event)
    end
end

---One that is added meanwhile waits for the next turn.
function Timers:fire()
    if not self.waiting[1] then
        return
    end
    local turn = self.run.turn
    local due = lists.filter(self.waiting, function(timer)
        return timer.due <= turn
    end)
    self.waiting = lists.filter(self.waiting, function(timer)
        return timer.due > turn
    end)
    for _, timer in ipairs(due) do
        self.run:emit(events.fromContent(timer.event))
    end
end

return Timers

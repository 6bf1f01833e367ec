local Activity = require("games.dungeon.rules.run.Activity")
local clock = require("engine.clock")
local commands = require("games.dungeon.rules.run.commands")
local frame = require("engine.ui.frame")
local lists = require("engine.base.lists")

---Issues commands over time, for a held key or a planned command, at one pace on any display.
---It lets go as soon as anything new or harmful happens.
---@class Pilot
---@field private play PlayScreen
---@field private clock FixedClock
---@field private activity? Activity
---@field private held? string the command being repeated
---@field private heldSince number
---@field private alarmedAt? number when something new or harmful happened, until it has been seen
---@overload fun(play: PlayScreen): Pilot
local Pilot = class()

local HELD_RATE, WALKING_RATE, RESTING_RATE = 8, 16, 40
local HOLD_SECONDS = 0.16
local MOST_STEPS_A_FRAME = 3
local SLOW_FRAME = 0.1
local REPEATABLE = { north = true, south = true, east = true, west = true, wait = true }

function Pilot:init(play)
    self.play = play
end

function Pilot:stop()
    self.activity, self.held = nil, nil
end

---@param command? string the one whose key came up; by default, any
function Pilot:release(command)
    if not command or command == self.held then
        self.held = nil
    end
end

---@private
---@param command string
---@param goesOn? boolean with an activity
---@return Event[]?
function Pilot:perform(command, goesOn)
    local events = self.play:perform(command, goesOn)
    if events and Activity.isAlarming(events, self.play.session.run.player) then
        self.alarmedAt, self.held = ElapsedTime, nil
    end
    return events
end

---Presses that came with the alarming one, or piled up during its frame, were made blind.
---@private
---@return boolean
function Pilot:isBlind()
    local since = self.alarmedAt and ElapsedTime - self.alarmedAt
    return since == 0 or since ~= nil and since > SLOW_FRAME
end

---@private
function Pilot:repeatHeld()
    local events = self:perform(self.held) or {}
    local player = self.play.session.run.player
    local isStopped = lists.find(events, function(event)
        return (event.type == "refused" or event.type == "bumped") and event.entity == player
    end)
    if isStopped then
        self.held = nil
    end
end

---@private
---@param goesOn? boolean unless this is its first step
function Pilot:advanceActivity(goesOn)
    local activity, play = assert(self.activity), self.play
    local command, remark = play.session:plan(activity)
    local events = command and self:perform(command, goesOn)
    if events then
        activity:notice(events, play.session.run.player)
    else
        self.activity = nil
    end
    if remark then
        play.floater:add(remark, "quiet")
    end
end

---The first step happens at once.
---@param line string
function Pilot:start(line)
    self:stop()
    if self:isBlind() then
        return
    elseif assert(commands.parse(line)).plan then
        self.activity = Activity(line)
        self.clock =
            clock.newFixed(line == "rest" and RESTING_RATE or WALKING_RATE, MOST_STEPS_A_FRAME)
        self:advanceActivity()
    else
        self.held, self.heldSince = line, ElapsedTime
        self.clock = clock.newFixed(HELD_RATE, 1)
        self:repeatHeld()
        self.held = REPEATABLE[line] and self.held or nil
    end
end

function Pilot:update()
    self.alarmedAt = self.alarmedAt == ElapsedTime and ElapsedTime or nil
    if not (self.activity or self.held or self.alarmedAt) then
        return
    end
    frame.redrawIn(0)
    if self.alarmedAt or self.held and ElapsedTime - self.heldSince < HOLD_SECONDS then
        return
    end
    for _ = 1, self.clock:advance(DeltaTime) do
        if self.activity then
            self:advanceActivity(true)
        elseif self.held then
            self:repeatHeld()
        end
    end
end

return Pilot

local Fault = require("engine.base.Fault")
local FileLocals = require("engine.hunting.FileLocals")
local blame = require("engine.mods.blame")
local differences = require("engine.recording.differences")
local games = require("engine.mods.games")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")

---What an Examiner must be told of a game. A step is a line that a test gives.
---@class Manner
---@field game string its name
---@field turnsOf fun(run: any, step: string): fun(last: Event[]?): string? gives each command
---@field settle fun(run: any) takes in what a test has done between commands
---@field look fun(run: any) asks of content all that the screen would

---@class Finding: Fault
---@field sort? "invariant"|"stray"|"loading" any other is a script's error

---Plays a run and watches for all that can be wrong with it: errors, slips, turns that never end,
---broken invariants, changes made by looking, and state that does not outlast a save.
---@class Examiner
---@field run any
---@field events Event[] of the last step
---@field private game Game
---@field private manner Manner
---@field private capture? Capture the state after the last step
---@field private trail? { step: string?, capture: Capture }[] since `save`
---@overload fun(manner: Manner, run: any): Examiner
local Examiner = class()

local MOST_DIFFERENCES = 3
local STRAY_CHANGE = "code that only plans or describes has changed the game: "

function Examiner:init(manner, run)
    self.manner, self.game, self.run, self.events = manner, games.rules(manner.game), run, {}
end

---@param fault Fault
---@param sort string
---@return Finding
local function sorted(fault, sort)
    ---@cast fault Finding
    fault.sort = sort
    return fault
end

---@private
---@return Finding?
function Examiner:brokenInvariant()
    for _, entry in ipairs(self.game.library:poolOf("invariant")) do
        local holds, fault = guard.try(entry.members.check, self.run)
        if not holds then
            fault.message = ("the invariant '%s' is broken: %s"):format(entry.id, fault.message)
            fault.place = fault.place or entry.place
            return sorted(fault, "invariant")
        end
    end
end

---@private
---@param before Capture
---@param after Capture
---@return string
function Examiner:describeChange(before, after)
    local function factsOf(capture)
        return differences.flatten(self.game, self.game.decode(capture:bytes(), "cannot load"))
    end
    local lines = differences.between(factsOf(before), factsOf(after))
    local shown = table.concat(lines, "; ", 1, math.min(#lines, MOST_DIFFERENCES))
    return lines[1] and shown or "the map differs"
end

---@private
---@return Finding? fault if the run cannot be stored, or shown as it stands
function Examiner:look()
    local _, fault = guard.try(function()
        self.capture = self.game.capture(self.run)
        self.manner.look(self.run)
        local after = self.game.capture(self.run)
        if after.hash ~= self.capture.hash then
            return sorted(Fault(STRAY_CHANGE .. self:describeChange(self.capture, after)), "stray")
        end
    end)
    return fault
end

---Call it before the first step.
---@return Finding?
function Examiner:begin()
    local _, fault = guard.try(self.manner.settle, self.run)
    return fault or self:brokenInvariant() or self:look()
end

---@private
---@param nextCommand fun(last: Event[]?): string?
---@param last Event[]?
---@return Event[]? events nil once the step is over
function Examiner:playTurn(nextCommand, last)
    local command = nextCommand(last)
    local events = command and self.game.perform(self.run, command)
    for _, event in ipairs(events or {}) do
        if event.type == "fault" then
            blame.passOn(event.fault)
        end
    end
    return events
end

---@param step string
---@return Finding?
function Examiner:play(step)
    self.events = {}
    local succeeded, nextCommand = guard.try(self.manner.turnsOf, self.run, step)
    local events = not succeeded and nextCommand or nil
    while succeeded do
        succeeded, events = guard.try(self.playTurn, self, nextCommand, events)
        if not (succeeded and events) then
            break
        end
        lists.extend(self.events, events)
        local fault = self:brokenInvariant()
        if fault then
            return fault
        end
    end
    local fault = not succeeded and events or self:look()
    if self.trail and not fault then
        table.insert(self.trail, { step = step, capture = self.capture })
    end
    return fault
end

---Saves the run as it stands, for `compareWithLoaded`.
function Examiner:save()
    self.trail = { { capture = self.capture } }
end

---@private
---@param expected Capture
---@param actual Capture
---@param forgotten string[] the locals that had changed
---@return Finding
function Examiner:loadingFault(expected, actual, forgotten)
    local described, change = guard.try(self.describeChange, self, expected, actual)
    local message = "it goes differently once saved and loaded: "
        .. (described and change or change.message)
    if forgotten[1] then
        local names = table.concat(forgotten, ", ", 1, math.min(#forgotten, MOST_DIFFERENCES))
        message = ("%s. A save does not hold a file's locals, such as %s"):format(message, names)
    end
    return sorted(Fault(message), "loading")
end

---Loads what `save` kept, as a program that has just started would, and gives it the same steps.
---Afterwards `run` is the loaded one.
---@return Finding?
function Examiner:compareWithLoaded()
    local trail, forgotten = assert(self.trail), FileLocals.of(self.game.library):reset()
    local loaded, run = guard.try(self.game.decode, trail[1].capture:bytes(), "cannot load")
    if not loaded then
        return run
    end
    self.run, self.trail = run, nil
    for _, expected in ipairs(trail) do
        local fault = expected.step and self:play(expected.step)
            or not expected.step and self:look()
        if fault then
            return fault
        elseif self.capture.hash ~= expected.capture.hash then
            return self:loadingFault(expected.capture, self.capture, forgotten)
        end
    end
end

return Examiner

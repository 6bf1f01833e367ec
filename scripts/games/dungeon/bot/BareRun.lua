local game = require("games.dungeon.game")
local guard = require("engine.mods.guard")

---Stands in for a RecordedRun, which would encode the state after every turn.
---@class BareRun
---@field run GameRunner
---@overload fun(run: GameRunner): BareRun
local BareRun = class()

function BareRun:init(run)
    self.run = run
end

---@param command string
---@return Event[]? events
---@return Fault? fault
function BareRun:perform(command)
    local succeeded, events = guard.try(game.perform, self.run, command)
    return succeeded and events or nil, not succeeded and events or nil
end

function BareRun:recordFailure() end

return BareRun

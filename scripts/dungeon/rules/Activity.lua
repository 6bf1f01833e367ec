local commands = require("dungeon.rules.commands")
local lists = require("lib.lists")
local texts = require("lib.texts")

---A planned command, such as exploring, under way. It only ever proposes ordinary commands, so
---it is no part of the state, and it stops when anything new or harmful happens.
---@class Activity
---@field line string
---@field private plan function
---@field private words string[]
---@field private memory table
---@field private interrupted boolean
---@overload fun(line: string): Activity
local Activity = class()

-- A plan that goes round in circles ends here.
local MOST_STEPS = 2000

function Activity:init(line)
    local command, words = commands.parse(line)
    self.line, self.plan, self.words = line, assert(command).plan, words
    self.memory = { steps = 0 }
    self.interrupted = false
end

---@param run GameRunner
---@return string? command nil when it is over
---@return string? remark why it is over
function Activity:next(run)
    if self.interrupted or run.result then
        return nil
    elseif self.memory.steps == MOST_STEPS then
        return nil, "Dot has been at that long enough."
    end
    local command, remark = self.plan(run, self.memory, table.unpack(self.words))
    assert(not command or type(command) == "string", "a plan must return a command's name, or nil")
    self.memory.steps = self.memory.steps + 1
    return command, remark and texts.capitalised(tostring(remark))
end

---@param events Event[]
---@param player Player
---@return boolean alarming whether something new appeared or she was attacked
function Activity.isAlarming(events, player)
    return lists.find(events, function(event)
        return event.type == "spotted"
            or event.type == "arrived"
            or event.tone == "speech"
            or (event.type == "threatened" and event.entity:exists() and event.entity:isLit())
            or (event.type == "attacked" and event.defender == player)
            or (event.type == "hurt" and event.entity == player)
    end) ~= nil
end

---@param events Event[] what came of the last command
---@param player Player
function Activity:notice(events, player)
    local refused = lists.find(events, function(event)
        return event.type == "refused" and event.entity == player
    end)
    self.interrupted = refused ~= nil or Activity.isAlarming(events, player)
end

return Activity

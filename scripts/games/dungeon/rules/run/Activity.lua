local campaign = require("games.dungeon.rules.campaign")
local commands = require("games.dungeon.rules.run.commands")
local lists = require("engine.base.lists")
local records = require("games.dungeon.rules.records")
local texts = require("engine.base.texts")

---A planned command, such as exploring, under way. It only ever proposes ordinary commands, so
---it is no part of the state, and it stops when anything new or harmful happens.
---@class Activity
---@field line string
---@field private plan function
---@field private words string[]
---@field private memory table
---@field private steps integer
---@field private interrupted boolean
---@overload fun(line: string): Activity
local Activity = class()

-- A plan that goes round in circles ends here.
local MOST_STEPS = 2000

function Activity:init(line)
    local command, words = commands.parse(line)
    self.line, self.plan, self.words = line, assert(command).plan, words
    self.memory, self.steps, self.interrupted = records.PlanMemory(), 0, false
end

---@param run GameRunner
---@return string? command nil when it is over
---@return string? remark why it is over
function Activity:next(run)
    if self.interrupted or run.result then
        return nil
    elseif self.steps == MOST_STEPS then
        return nil, campaign.words("{hero} has been at that long enough.")
    end
    self.memory.steps = self.steps
    local command, remark = self.plan(run, self.memory, table.unpack(self.words))
    assert(not command or type(command) == "string", "a plan must return a command's name, or nil")
    self.steps = self.steps + 1
    remark = remark and texts.capitalised(campaign.words(tostring(remark)))
    command = command and texts.trim((command:gsub("%s+", " ")))
    return command and commands.withFullNames(run, command), remark
end

---@param hurt Event
---@return boolean bearable whether it is a status's, which will leave her a quarter of her health
local function isBearable(hurt)
    local sheet = hurt.entity.sheet
    return hurt.toCome ~= nil and 4 * (sheet.health - hurt.toCome) >= sheet.maxHealth
end

---@param events Event[]
---@param player Player
---@return boolean alarming whether something new appeared or she was attacked
function Activity.isAlarming(events, player)
    return lists.find(events, function(event)
        return event.type == "spotted"
            or event.type == "entered"
            or event.type == "interrupted"
            or event.type == "offered"
            or (event.type == "shoved" and event.entity == player)
            or event.type == "defeated"
            or event.tone == "speech"
            or (event.type == "threatened" and event.entity:exists() and event.entity:isLit())
            or (event.type == "attacked" and event.defender == player)
            or (event.type == "hurt" and event.entity == player and not isBearable(event))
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

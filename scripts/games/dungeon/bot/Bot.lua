local Direction = require("games.dungeon.rules.Direction")
local Repertoire = require("games.dungeon.bot.fight.Repertoire")
local Visit = require("games.dungeon.bot.Visit")
local combat = require("games.dungeon.bot.habits.combat")
local safety = require("games.dungeon.bot.habits.safety")
local styles = require("games.dungeon.bot.styles")

---What the bot keeps from level to level.
---@class BotMind
---@field style Style
---@field shunsItems? boolean
---@field repertoire Repertoire
---@field isWayfaring? boolean whether she has gone aside for want of a way on
---@field slowRemedyOn? integer the turn of her last remedy, if that was slow to work

---Chooses commands as a player might, from an Outlook alone.
---@class Bot
---@field private mind BotMind
---@field private visits table<string, Visit> by level
---@field private visit? Visit to the level that she is on
---@overload fun(style?: string, shunsItems?: boolean): Bot
local Bot = class()

local WEIGHS_MARKS = { [combat.outwit] = true, [combat.fight] = true, [safety.escape] = true }

function Bot:init(style, shunsItems)
    self.mind =
        { style = styles[style or "tactician"], shunsItems = shunsItems, repertoire = Repertoire() }
    self.visits = {}
end

---@param outlook Outlook
---@param command string
---@return boolean rash whether it would step from safety onto a marked cell
local function isRash(outlook, command)
    local next = Direction[command] and outlook:beside(command)
    return next ~= nil
        and outlook:isMarked(next)
        and not (outlook:isMarked(outlook.here) or outlook:foeAt(next))
end

---@private
---@param outlook Outlook
---@return Visit
function Bot:lookRound(outlook)
    local visit = self.visits[outlook.level] or Visit(outlook, self.mind)
    if visit ~= self.visit then
        visit.route:forgetStep()
    end
    if visit ~= self.visit and self.mind.isWayfaring then
        visit:comeBack()
    end
    self.visits[outlook.level], self.visit = visit, visit
    visit:lookRound(outlook)
    return visit
end

---@param outlook Outlook
---@return string? command nil if it can think of nothing
function Bot:choose(outlook)
    local visit = self:lookRound(outlook)
    local whim = visit.restlessness:next(outlook, visit.route)
    if whim then
        visit.route:reconsider()
        visit:renewChase()
        return whim
    end
    for _, habit in ipairs(self.mind.style.habits) do
        local command = habit(outlook, visit)
        if command and not WEIGHS_MARKS[habit] and isRash(outlook, command) then
            visit.route:forgetStep()
            return "wait"
        elseif command then
            visit.pack:note(outlook, command)
            return command
        end
    end
end

return Bot

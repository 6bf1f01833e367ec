-- The bot fights whatever is on the level, to the end.
local Bot = require("games.dungeon.bot.Bot")
local Outlook = require("games.dungeon.bot.screen.Outlook")
local blame = require("engine.mods.blame")
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local travel = require("games.dungeon.rules.travel")

---@class FightResult
---@field result "won"|"lost"|"undecided"
---@field health integer that she lost, whatever she then healed; if she fell, no less than all
---@field maxHealth integer
---@field turns integer
---@field foes integer at the start

local MOST_COMMANDS = 600
-- Turns in which nobody is hurt.
local LULL, STALEMATE = 5, 80

---@param run GameRunner
---@return Entity[]
local function foesIn(run)
    return lists.filter(run.level:entities("monster"), function(monster)
        return not (monster --[[@as Monster]]):isFriendly()
    end)
end

---@param run GameRunner
---@return integer health of everyone on the level
local function healthIn(run)
    local total = 0
    for _, creature in ipairs(run.level:entities("creature")) do
        total = total + creature.sheet.health
    end
    return total
end

---@param run GameRunner
---@return DirectionName? step toward the nearest foe, seen or not, or into it
local function pressOn(run)
    local here = assert(run.player:tile())
    local lairs = lists.map(foesIn(run), function(foe)
        return assert(foe:tile())
    end)
    local step = lists.find(run.level:stepsToward(here, lairs, travel.WALKER), function(tile)
        return not tile:isHazard()
    end)
    return step and here:directionTo(step)
end

---In a game the bot walks away from whatever leaves it alone. Here it is sent back.
---@param bot Bot
---@param run GameRunner
---@param isLull boolean
---@return string
local function choose(bot, run, isLull)
    local outlook = Outlook(run)
    local isIdle = (isLull or not outlook.foes[1]) and not (outlook:marks()[1] or outlook:choice())
    local mayPress = isIdle
        and not run.player:tile():isHazard()
        and not run.level:entities("boss")[1]
    return mayPress and pressOn(run) or bot:choose(outlook) or "wait"
end

---A script's error or slip is raised.
---@param driver RecordedRun|BareRun
---@param bot Bot
---@param isLull boolean
local function takeTurn(driver, bot, isLull)
    local chose, command = guard.try(choose, bot, driver.run, isLull)
    if not chose then
        blame.passOn(command)
    end
    local events, fault = driver:perform(command)
    for _, event in ipairs(events or {}) do
        fault = fault or event.type == "fault" and event.fault or nil
    end
    if fault then
        blame.passOn(fault)
    end
end

---@param driver RecordedRun|BareRun whose run is in iron mode
---@param orders BotOrders
---@return FightResult
return function(driver, orders)
    local run, bot = driver.run, Bot(orders.style, orders.noItems)
    local level, sheet, began = run.level, run.player.sheet, run.turn
    local fight = { result = "undecided", health = 0, maxHealth = sheet.maxHealth }
    local lastBlood = began
    fight.foes = #foesIn(run)
    for _ = 1, MOST_COMMANDS do
        local health, allHealth = sheet.health, healthIn(run)
        takeTurn(driver, bot, run.turn - lastBlood >= LULL)
        fight.health = fight.health + math.max(0, health - sheet.health)
        lastBlood = healthIn(run) < allHealth and run.turn or lastBlood
        if run.result == "lost" then
            fight.result, fight.health = "lost", math.max(fight.health, fight.maxHealth)
        elseif run.level == level and not foesIn(run)[1] then
            fight.result = "won"
        end
        local hasParted = run.result or run.level ~= level or run.turn - lastBlood >= STALEMATE
        if fight.result ~= "undecided" or hasParted then
            break
        end
    end
    fight.turns = run.turn - began
    return fight
end

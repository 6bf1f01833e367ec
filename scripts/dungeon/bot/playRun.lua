local Bot = require("dungeon.bot.Bot")
local Outlook = require("dungeon.bot.Outlook")
local RecordedRun = require("recording.RecordedRun")
local game = require("dungeon.game")
local guard = require("lib.guard")
local state = require("engine.state")

---@class BotReport
---@field seed integer
---@field result "won"|"lost"|"stuck"|"error"
---@field depth integer
---@field turns integer
---@field defeats integer
---@field hash? string none if the run never began
---@field causes string[] of each defeat
---@field met table<string, true> content that it came across, as "monster bat" and so on
---@field problem? string why it is stuck, or the error

local MOST_COMMANDS_A_LEVEL = 5000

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

---@param facts table
---@param recorder Recorder?
---@return RecordedRun|BareRun? driver
---@return Event[]|Fault
local function begin(facts, recorder)
    if recorder then
        local run, events = RecordedRun.begin(game, facts, recorder)
        return run and RecordedRun(game, run, recorder, 0), events
    end
    local run = game.create(facts)
    local began, events = guard.try(game.begin, run)
    return began and BareRun(run) or nil, events
end

---@param event Event
---@return string? content what it shows that the bot has come across
local function encounterIn(event)
    local room = event.type == "moved" and event.entity.category == "player" and event.to:room()
    local friend = event.type == "decided" and event.monster:isFriendly() and event.monster
    local monster = event.type == "spotted" and event.entity
        or friend and friend:exists() and friend:isLit() and friend
    return room and room.isVault and "vault " .. room.name
        or monster and "monster " .. monster.kind
        or event.type == "gained" and "item " .. event.kind
        or event.type == "questCompleted" and "quest " .. event.quest
        or nil
end

---@param events Event[]
---@param report BotReport gets the causes of defeats, and what was met
---@return Fault? fault a slip in content that a player could have gone on from
local function study(events, report)
    for _, event in ipairs(events) do
        local encounter = encounterIn(event)
        if encounter then
            report.met[encounter] = true
        elseif event.type == "defeated" then
            table.insert(report.causes, event.cause)
        elseif event.type == "fault" then
            return event.fault
        end
    end
end

---@param driver RecordedRun|BareRun
---@param opening Event[]
---@param bot Bot
---@param report BotReport
---@return "stuck"|"error"? result unless the run came to its end
---@return string|Fault? problem
local function play(driver, opening, bot, report)
    local depth, commandsLeft = 0, 0
    local fault = study(opening, report)
    while not (fault or driver.run.result) do
        local run = driver.run
        commandsLeft = run.level.depth == depth and commandsLeft - 1 or MOST_COMMANDS_A_LEVEL
        depth = run.level.depth
        if commandsLeft == 0 then
            return "stuck", ("still on this level after %d commands"):format(MOST_COMMANDS_A_LEVEL)
        end
        local chose, command = guard.try(function()
            return bot:choose(Outlook(run))
        end)
        if not chose then
            -- Exploring is where choosing calls content.
            ---@cast driver RecordedRun
            driver:recordFailure("explore", 1, command)
            return "error", command
        elseif not command then
            return "stuck", "it has found no way on"
        end

        local turn = run.turn
        local events, failure = driver:perform(command)
        fault = failure or study(events or {}, report)
        if driver.run.turn == turn then
            bot:noteIdle()
        end
    end
    return fault and "error", fault
end

---@param run GameRunner
---@param report BotReport
local function conclude(run, report)
    report.depth, report.turns, report.defeats = run.level.depth, run.turn, run.defeats
    local encoded, bytes = guard.try(game.encode, run)
    if encoded then
        report.result, report.hash = report.result or run.result, state.checksum(bytes)
    else
        report.result, report.problem = "error", report.problem or tostring(bytes)
    end
end

---Plays one whole run.
---@param seed integer
---@param mode Mode
---@param recorder? Recorder
---@param shunsItems? boolean
---@return BotReport
return function(seed, mode, recorder, shunsItems)
    local report = { seed = seed, depth = 0, turns = 0, defeats = 0, causes = {}, met = {} }
    local driver, events = begin({ seed = seed, mode = mode }, recorder)
    if not driver then
        report.result, report.problem = "error", tostring(events)
        return report
    end
    local result, problem = play(driver, events --[=[@as Event[]]=], Bot(shunsItems), report)
    report.result, report.problem = result, problem and tostring(problem)
    conclude(driver.run, report)
    if recorder then
        recorder:close()
        report.result = recorder.trouble and "error" or report.result
        report.problem = recorder.trouble or report.problem
    end
    return report
end

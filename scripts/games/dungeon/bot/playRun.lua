local BareRun = require("games.dungeon.bot.BareRun")
local Bot = require("games.dungeon.bot.Bot")
local Inspector = require("games.dungeon.bot.Inspector")
local Kills = require("games.dungeon.bot.Kills")
local Outlook = require("games.dungeon.bot.screen.Outlook")
local RecordedRun = require("engine.recording.RecordedRun")
local campaign = require("games.dungeon.rules.campaign")
local census = require("games.dungeon.bot.census")
local game = require("games.dungeon.game")
local guard = require("engine.mods.guard")
local newReport = require("games.dungeon.bot.newReport")
local outfit = require("games.dungeon.bot.outfit")

---How the runs of a sweep are played.
---@class BotOrders
---@field mode Mode
---@field hero? string a full name
---@field challenge? integer
---@field depth? integer to start at
---@field style? string
---@field noItems? boolean

local MOST_COMMANDS_A_LEVEL = 5000

---@param facts table
---@param recorder Recorder?
---@param depth integer below the first, a recording starts from a snapshot
---@return RecordedRun|BareRun? driver
---@return Event[]|Fault
local function begin(facts, recorder, depth)
    if recorder and depth == 1 then
        local run, events = RecordedRun.begin(game, facts, recorder)
        return run and RecordedRun(game, run, recorder, 0), events
    end
    local run = game.create(facts)
    local began, events = guard.try(game.begin, run)
    if began and depth > 1 then
        local arrival, fault = outfit(run, depth)
        began, events = arrival ~= nil, arrival or fault
    end
    if began and recorder then
        recorder:begin(game, facts)
        return RecordedRun(game, run, recorder, 0), events
    end
    return began and BareRun(run) or nil, events
end

---@param events Event[]
---@param run GameRunner
---@param report BotReport gets the route, the causes of defeats, and what was met
---@return Fault? fault a slip in content that a player could have gone on from
local function study(events, run, report)
    for _, event in ipairs(events) do
        local encounter = census.encounterIn(event, run)
        if encounter then
            report.met[encounter] = true
        end
        if event.type == "entered" and event.isNew then
            table.insert(report.route, event.place)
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
    local inspector, kills, commandsOn = Inspector(), Kills(report.kills), {}
    local fault, cutOff = study(opening, driver.run, report), inspector:check(driver.run, opening)
    while not (fault or driver.run.result) do
        local run, key = driver.run, driver.run.level.key
        commandsOn[key] = (commandsOn[key] or 0) + 1
        if cutOff then
            return "stuck", cutOff
        elseif commandsOn[key] == MOST_COMMANDS_A_LEVEL then
            local words = ("still on this level after %d commands"):format(MOST_COMMANDS_A_LEVEL)
            return "stuck", Inspector.explain(run) or words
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
            return "stuck", Inspector.explain(run) or "it has found no way on"
        end

        local events, failure = driver:perform(command)
        kills:count(events or {})
        fault = failure or study(events or {}, driver.run, report)
        cutOff = not fault and inspector:check(driver.run, events or {}) or nil
    end
    return fault and "error", fault
end

---@param run GameRunner
---@param report BotReport
local function conclude(run, report)
    report.depth, report.turns, report.defeats = run.level.depth, run.turn, run.score.defeats
    report.cause = run.result == "lost" and (run.words.cause or "unknown") or nil
    for _, lesson in ipairs(run.player:lessons()) do
        table.insert(report.lessons, lesson.id)
    end
    for _, stack in ipairs(run.player.inventory.stacks) do
        report.kit[#report.kit + 1] = stack.worn and stack.kind or nil
        report.met["item " .. stack.kind] = true
    end
    local encoded, bytes, hash = guard.try(game.encode, run)
    if encoded then
        report.result, report.hash = report.result or run.result, hash
    else
        report.result, report.problem = "error", report.problem or tostring(bytes)
    end
end

---Plays one whole run.
---@param seed integer
---@param orders BotOrders
---@param recorder? Recorder
---@return BotReport
return function(seed, orders, recorder)
    local report = newReport(seed, orders.hero)
    local facts =
        { seed = seed, mode = orders.mode, hero = orders.hero, challenge = orders.challenge }
    facts.campaign = campaign.usual()
    local driver, events = begin(facts, recorder, orders.depth or 1)
    if not driver then
        report.result, report.problem = "error", tostring(events)
        report.callers, report.recording = events.callers, events.recording
        return report
    end
    local bot = Bot(orders.style, orders.noItems)
    local result, problem = play(driver, events --[=[@as Event[]]=], bot, report)
    report.result, report.problem = result, problem and tostring(problem)
    report.callers = type(problem) == "table" and problem.callers or nil
    report.recording = type(problem) == "table" and problem.recording or nil
    conclude(driver.run, report)
    if recorder then
        recorder:close()
        report.result = recorder.trouble and "error" or report.result
        report.problem = recorder.trouble or report.problem
    end
    return report
end

-- Checks one recording.
local Fault = require("engine.base.Fault")
local Playback = require("engine.recording.Playback")
local Reloader = require("engine.host.Reloader")
local console = require("engine.base.console")
local differences = require("engine.recording.differences")
local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")
local verdict = require("engine.recording.verdict")

local MOST_DIFFERENCES, MOST_MESSAGES = 12, 6

---@param game Game
---@param recording Recording
---@param isOver fun(playback: Playback, events: Event[]): any
---@return Playback playback
---@return Event[] events the last
local function playUntil(game, recording, isOver)
    local playback = Playback(game, recording)
    local events = playback:begin()
    while not isOver(playback, events) do
        local more = playback:advance()
        if not more then
            break
        end
        events = more
    end
    return playback, events
end

---Leaves out each --mod in turn, from the last, until the game goes as it was recorded.
---@param diverged Playback
---@param choice ModChoice
---@return table<string, string>? facts of the recorded state at that turn
local function recordedState(diverged, choice)
    local fewer, name = lists.copy(choice), diverged.recording.facts.game
    for count = #(choice.mods or {}) - 1, 0, -1 do
        fewer.mods = table.move(choice.mods, 1, count, 1, {})
        Reloader.forget()
        local game = Reloader(name, fewer).rules
        local playback = playUntil(game, diverged.recording, function(other)
            return other.divergence or other.number >= diverged.number
        end)
        if playback.run and not playback.divergence then
            return differences.flatten(game, playback.run)
        end
    end
end

---@param game Game
---@param playback Playback one that has just diverged
---@param choice ModChoice
local function showDifferences(game, playback, choice)
    local now = differences.flatten(game, playback.run)
    local before = recordedState(playback, choice)
    local lines = before and differences.between(before, now) or {}
    for index = 1, math.min(#lines, MOST_DIFFERENCES) do
        console.note("  " .. lines[index])
    end
    if #lines > MOST_DIFFERENCES then
        console.note(("  and %d more"):format(#lines - MOST_DIFFERENCES))
    end
end

---@param game Game
---@param playback Playback
---@param events Event[] of the turn that differs
---@param choice ModChoice
local function reportDivergence(game, playback, events, choice)
    local recording, divergence = playback.recording, assert(playback.divergence)
    local words = verdict.ofDivergence(divergence) .. "; " .. verdict.ofContent(recording, game)
    console.fault(Fault(words, { file = recording.path, line = divergence.entry.line }))
    if divergence.fault then
        return console.fault(divergence.fault)
    end
    local messages = lists.filter(events, function(event)
        return event.type == "message"
    end)
    for index = 1, math.min(#messages, MOST_MESSAGES) do
        console.note("  now: " .. messages[index].text)
    end
    showDifferences(game, playback, choice)
end

---@param game Game
---@param playback Playback one that reached the end
local function reportSuccess(game, playback)
    local recording, run = playback.recording, playback.run
    for _, entry in ipairs(playback.mended) do
        local remark = "%s:%d: the script error at '%s' no longer happens\n"
        console.write(remark:format(recording.path, entry.line, entry.note or entry.command))
    end
    local content = not verdict.isSameContent(recording, game)
        and verdict.ofContent(recording, game)
    console.write(
        ("%s: verified %s of %s%s\n"):format(
            recording.path,
            texts.counted(run.turn, "turn"),
            run.result and "a game that was " .. run.result or "an unfinished game",
            content and ", though " .. content or ""
        )
    )
end

---Reports through the console, whose status then tells the outcome.
---@param recording Recording
---@param reloader Reloader with the content that it names
---@param choice ModChoice
return function(recording, reloader, choice)
    reloader:report()
    jobs.favourSpeed()
    local game = reloader.rules
    local playback, events = playUntil(game, recording, function(playback, events)
        for _, event in ipairs(events) do
            if event.type == "fault" then
                console.fault(event.fault)
            end
        end
        return playback.divergence
    end)

    for _, reproduced in ipairs(playback.reproduced) do
        console.fault(reproduced.fault)
        local place = { file = recording.path, line = reproduced.entry.line }
        local words = ("a script fails at turn %d, as was recorded"):format(reproduced.turn)
        console.fault(Fault(words, place))
    end
    if playback.divergence then
        reportDivergence(game, playback, events, choice)
    elseif recording.damage then
        console.fault(recording.damage)
    elseif playback.halt and #playback.reproduced == 0 then
        console.fault(("%s: cannot begin: %s"):format(recording.path, playback.halt))
    elseif console.status() == console.FINE then
        reportSuccess(game, playback)
    end
end

-- For `replay --dev`: makes a new run that goes on from part of the way through a recording.
local Edition = require("engine.recording.Edition")
local Fault = require("engine.base.Fault")
local Playback = require("engine.recording.Playback")
local Session = require("games.dungeon.saves.Session")
local game = require("games.dungeon.game")
local guard = require("engine.mods.guard")
local runFiles = require("games.dungeon.saves.runFiles")
local upgrade = require("games.dungeon.saves.upgrade")
local verdict = require("engine.recording.verdict")

local MOMENTS_KEPT = 1000

---@param recording Recording
---@return Game rules that it was played by
local function rulesOf(recording)
    local release = Edition.of(recording)
    if not release then
        return game
    end
    local rules = Edition(release):game(game.name)
    rules.library:load(game.library.choice)
    return rules
end

---An edit that was made before the next command counts as part of the way there.
---@param playback Playback
---@param number integer
---@return boolean
local function isShortOf(playback, number)
    local entry = playback.recording:entryAfter(playback.cursor)
    return entry ~= nil and entry.number <= number
end

---@param playback Playback
---@param number integer
---@return Moment[] past the last that led there
local function playTo(playback, number)
    local past = {}
    playback:begin()
    while isShortOf(playback, number) do
        local moment = { capture = playback.capture, command = playback:nextCommand() }
        local before = playback.number
        if not playback:advance() then
            break
        end
        past[#past + 1] = playback.number > before and moment or nil
        if #past > MOMENTS_KEPT then
            table.remove(past, 1)
        end
    end
    return past
end

---@param playback Playback
---@return string[] commands those to come, last first, up to the first that failed or an edit
local function futureOf(playback)
    local recording, commands, future = playback.recording, {}, {}
    local entry, cursor = recording:entryAfter(playback.cursor)
    while entry and entry.note ~= "state" do
        if not entry.note then
            table.insert(commands, entry.command)
        end
        if not entry.hash then
            break
        end
        entry, cursor = recording:entryAfter(cursor)
    end
    for index = #commands, 1, -1 do
        table.insert(future, commands[index])
    end
    return future
end

---@param playback Playback
---@return GameRunner run under today's rules
local function runOf(playback)
    local recording, edition = playback.recording, playback.game.edition
    local bytes = playback.capture:bytes()
    if edition then
        local summary = { mods = table.concat(recording:modIds(), " ") }
        bytes = upgrade({ version = edition:saveVersion(), bytes = bytes, summary = summary })
    end
    return game.decode(bytes, recording.path)
end

---@param playback Playback
---@param asked integer
---@param nextCommand? string
---@return Event[]
local function remarksOn(playback, asked, nextCommand)
    local recording, events = playback.recording, {}
    local function say(tone, format, ...)
        table.insert(events, { type = "printed", text = format:format(...), tone = tone })
    end
    say("loud", "At %d of %d in %s.", playback.number, recording.last.number, recording.path)
    if playback.halt then
        say("bad", "It cannot go on from here: %s", playback.halt)
    elseif playback.divergence then
        local content = verdict.ofContent(recording, playback.game)
        say(
            "bad",
            "It has gone astray: %s; %s.",
            verdict.ofDivergence(playback.divergence),
            content
        )
    elseif playback.number ~= asked then
        say("bad", "That is the nearest that it has to %d.", asked)
    end
    if playback.game.edition then
        say(
            "bad",
            "It was played on %s, and goes on by today's rules.",
            recording.facts.release or Edition.FIRST
        )
    end
    if nextCommand then
        local failure = recording.firstFailure
        local remark = failure and failure.number == playback.number + 1 and ", which failed" or ""
        say("text", "Next it has '%s'%s; `again` (F8) gives that.", nextCommand, remark)
    end
    return events
end

---@param folder SaveFolder
---@param recording Recording
---@param number? integer of commands; by default up to the first that failed, or else all
---@return Session? session
---@return Event[]|Fault events or why it could not be done
return function(folder, recording, number)
    local failure = recording.firstFailure
    number = number or failure and math.max(0, failure.number - 1) or recording.last.number
    local playback = Playback(rulesOf(recording), recording)
    local past = playTo(playback, number)
    if not playback.run then
        return nil, playback.halt or Fault(recording.path .. ": there is no run in it")
    end
    local decoded, run = guard.try(runOf, playback)
    if not decoded then
        return nil, run
    end
    local recorder, stem = folder:claim()
    if not recorder then
        return nil, Fault("cannot save: " .. stem)
    end
    recorder:begin(game, runFiles.origins(run))
    local session = Session(run, recorder, playback.number, stem)
    recorder:catchUp(game, session.count, session.capture)
    local future = futureOf(playback)
    session.history = { past = playback.game.edition and {} or past, future = future }
    return session, remarksOn(playback, number, future[#future])
end

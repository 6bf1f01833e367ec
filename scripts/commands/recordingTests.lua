-- Plays the recordings in a mod's `tests/` as tests, each in a process of its own.
local Edition = require("engine.recording.Edition")
local Fault = require("engine.base.Fault")
local Playback = require("engine.recording.Playback")
local Recording = require("engine.recording.Recording")
local Reloader = require("engine.host.Reloader")
local blame = require("engine.mods.blame")
local bundle = require("engine.bundle")
local clock = require("engine.clock")
local console = require("engine.base.console")
local folders = require("engine.base.folders")
local games = require("engine.mods.games")
local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local sources = require("engine.base.sources")
local verdict = require("engine.recording.verdict")

---@class KeptRecording
---@field mod Mod
---@field path string in the bundle

local recordingTests = {}

local EXTENSIONS = { recording = true, journal = true }
local ADVICE = "; to keep an error as a test, use its short recording, with -error- in the name"

---@param mod Mod
---@return KeptRecording[]
function recordingTests.keptIn(mod)
    local kept = {}
    for _, path in ipairs(mod.files) do
        local isKept = mod:isInFolderOfTests(path) and EXTENSIONS[folders.extension(path)]
        kept[#kept + 1] = isKept and { mod = mod, path = path } or nil
    end
    return kept
end

---@param recording Recording
---@param mod Mod
---@return Game game with the mods that are being tested
local function rulesFor(recording, mod)
    local name, edition = mod.manifest.game, Edition.of(recording)
    if recording.facts.game ~= name then
        local complaint = "%s: this is a recording of %s, and the mod is for %s"
        error(Fault(complaint:format(recording.path, recording.facts.game, name)))
    elseif not edition then
        return games.rules(name)
    end
    local choice = lists.copy(games.rules(name).library.choice) --[[@as ModChoice]]
    choice.edition, choice.installedIds = edition, {}
    Reloader.forget()
    local reloader = Reloader(name, choice)
    local fault = lists.find(reloader.faults, function(fault)
        return not fault.isWarning
    end)
    if fault then
        local complaint =
            "it runs on the rules of Undercroft %s, on which the mod does not load: %s"
        error(Fault(complaint:format(edition, fault)))
    end
    return reloader.rules
end

---@param playback Playback
---@param events Event[] of the turn that it has just played
---@return Fault?
local function scriptErrorIn(playback, events)
    local slip = lists.find(events, function(event)
        return event.type == "fault"
    end)
    return (playback.reproduced[1] or slip or {}).fault or playback.halt
end

---The fix for an error may well change the turns that lead up to it, so an excerpt's hashes are
---not held against it.
---@param kept KeptRecording
local function play(kept)
    local text, reason = bundle.read(kept.path)
    local recording = Recording(text or error(Fault(reason --[[@as string]])), kept.path)
    if recording.damage or recording.last == recording.first then
        error(recording.damage or Fault("this recording is cut short before its start"))
    end
    local game = rulesFor(recording, kept.mod)
    local playback = Playback(game, recording)
    local events = playback:begin() --[=[@as Event[]?]=]
    while events do
        local fault, divergence = scriptErrorIn(playback, events), playback.divergence
        if fault then
            blame.passOn(fault)
        elseif divergence and not recording:isExcerpt() then
            local words = ("%s; %s%s"):format(
                verdict.ofDivergence(divergence),
                verdict.ofContent(recording, game),
                recording.firstFailure and ADVICE or ""
            )
            error(Fault(words, { file = kept.path, line = divergence.entry.line }))
        end
        events = playback:advance()
    end
end

---@param kept KeptRecording
---@return TestOutcome outcome as it is until something fails
local function outcomeOf(kept)
    return { suite = kept.mod.manifest.id, name = kept.mod:relative(kept.path), seconds = 0 }
end

---@param kept KeptRecording
---@return TestOutcome
local function judge(kept)
    local outcome, began = outcomeOf(kept), clock.seconds()
    local passed, fault = xpcall(play, blame.caught, kept)
    outcome.seconds = clock.seconds() - began
    if not passed then
        ---@cast fault Fault
        outcome.verdict, outcome.message = "failure", tostring(fault)
        outcome.details = table.concat(lists.map(fault.callers or {}, function(line)
            return ("  called from %s\n"):format(line)
        end))
    end
    return outcome
end

---@param recordings KeptRecording[]
---@param only string what a recording's path in its mod must hold
---@return TestOutcome[]
function recordingTests.run(recordings, only)
    local outcomes = {}
    local chosen = lists.filter(recordings, function(kept)
        return outcomeOf(kept).name:find(only, 1, true)
    end)
    jobs.each({ 1, #chosen }, nil, function(number)
        return (plain.encode(nil, judge(chosen[number])))
    end, function(number, answer, reason)
        local outcome = answer and plain.decode(answer) or outcomeOf(chosen[number])
        if reason then
            outcome.verdict, outcome.message = "error", reason
        end
        local path = sources.translate(chosen[number].path)
        if outcome.verdict then
            console.write(path, " FAILED\n  ", outcome.message, "\n", outcome.details or "")
        else
            console.write(path, " passed\n")
        end
        table.insert(outcomes, outcome)
    end)
    return outcomes
end

return recordingTests

-- `undercroft shrink`: cuts a failing recording down, and writes it as a test.
local Edition = require("engine.recording.Edition")
local Fault = require("engine.base.Fault")
local Mod = require("engine.mods.Mod")
local Recording = require("engine.recording.Recording")
local Reloader = require("engine.host.Reloader")
local Shrinker = require("engine.hunting.Shrinker")
local caseOfRecording = require("engine.hunting.caseOfRecording")
local cases = require("engine.hunting.cases")
local clock = require("engine.clock")
local console = require("engine.base.console")
local games = require("engine.mods.games")
local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local storage = require("engine.storage")
local texts = require("engine.base.texts")
local verdict = require("engine.recording.verdict")
local writeTest = require("engine.hunting.writeTest")

local USUAL_SECONDS, SECONDS_A_LINE = 60, 0.1

---Loads the rules and the mods that it names.
---@param options Options
---@return Recording
local function open(options)
    local recording = Recording.read(options.operands[1])
    local function refuse(words, ...)
        error(Fault(("%s: %s"):format(recording.path, words:format(...))))
    end
    if not lists.indexOf(games.names, recording.facts.game) then
        refuse("this Undercroft has no game '%s'", recording.facts.game)
    elseif Edition.of(recording) then
        local words =
            "it runs on the rules of Undercroft %s, and a test runs on today's; try `hunt`"
        refuse(words, Edition.of(recording))
    elseif recording.last == recording.first then
        error(
            recording.damage
                or Fault(recording.path .. ": this recording is cut short before its start")
        )
    end
    options.installedIds = recording:modIds()
    local loaded = " "
        .. Reloader.start(recording.facts.game, options).rules.library:modIds()
        .. " "
    for _, id in ipairs(console.status() == console.FINE and options.installedIds or {}) do
        if not loaded:find(" " .. id .. " ", 1, true) then
            refuse("it was played with the mod '%s'; give that with --mod", id)
        end
    end
    return recording
end

---@return fun(words: string) show which passes over what comes too soon after the last
local function newProgress()
    local shown = -math.huge
    return function(words)
        if clock.seconds() - shown >= SECONDS_A_LINE then
            shown = clock.seconds()
            console.progress(words)
        end
    end
end

---@param recording Recording in which nothing fails
---@return string
local function adviceOn(recording)
    local isFromStart = (recording:entryAfter(recording.first) or {}).note == "begin"
    if isFromStart and not verdict.isSameContent(recording, games.rules(recording.facts.game)) then
        return ". They have changed since, so its turns may only have gone another way; "
            .. "if it has an -error- recording beside it, try that"
    end
    return ""
end

---A script in a mod that is not named as a test would be loaded as content, and break the mod.
---@param path string
---@param mods string[]
local function refuseAsContent(path, mods)
    local folder, name = path:match("^(.*)/([^/]*)$")
    local place = ("%s/%s"):format(storage.resolve(folder or ".") or folder, name or path)
    for _, mod in ipairs(mods) do
        local root = (storage.resolve(mod) or mod) .. "/"
        local inner = place:sub(1, #root) == root and place:sub(#root + 1)
        if inner and not Mod.isNamedAsTest(inner) then
            console.misuse(
                ("%s would load as part of the mod; put it in %s/tests"):format(path, mod)
            )
        end
    end
end

---@param quarry Quarry
---@param recording Recording
---@param seconds number
---@return Sighting
local function shrunkFaultIn(quarry, recording, seconds)
    local show = newProgress()
    local starts, fault = caseOfRecording(quarry, recording, function(number)
        show(("playing: %d of %d commands"):format(number, recording.last.number))
        return jobs.isInterrupted()
    end)
    if not fault then
        local words = jobs.isInterrupted() and "interrupted before any fault came"
            or "nothing fails in it with these scripts" .. adviceOn(recording)
        error(
            not jobs.isInterrupted() and recording.damage or Fault(recording.path .. ": " .. words)
        )
    end
    local deadline = clock.seconds() + seconds
    local shrinker = Shrinker(quarry, fault, function(case)
        show(("shrinking: trying %s"):format(texts.counted(#case.steps, "command")))
        return jobs.isInterrupted() or clock.seconds() >= deadline
    end)
    for _, start in ipairs(starts) do
        local case = shrinker:confirm(start)
        if case then
            return shrinker:shrink(case, fault)
        end
    end
    console.fault(fault)
    error(Fault(recording.path .. ": that fault cannot be brought about from a saved state"))
end

---@param options Options
return function(options)
    local path = options.test
    if not path then
        return console.misuse("--test is needed")
    elseif #options.operands > 1 then
        console.misuse("it takes one recording")
    elseif not path:find("%.lua$") then
        console.misuse("--test must name a .lua file")
    elseif storage.resolve(path) then
        error(Fault(path .. ": this is there already; remove it, or choose another name"))
    end
    refuseAsContent(path, options.mods or {})
    local recording = open(options)
    if console.status() ~= console.FINE then
        return
    end
    jobs.favourSpeed()
    jobs.catchInterrupt()
    local quarry = cases.quarryOf(recording.facts.game)
    local sighting = shrunkFaultIn(quarry, recording, options.seconds or USUAL_SECONDS)
    local made, reason = storage.makeFolder(path:match("^(.+)/") or ".")
    if not made then
        error(Fault(reason --[[@as string]]))
    end
    local source, kept = writeTest(quarry, sighting, path)
    console.write(tostring(sighting.fault), "\n\n", source, "\n")
    local count = texts.counted(cases.commandCount(sighting.case), "command")
    console.write(("Wrote %s, with %s.\n"):format(path, count))
    if kept then
        console.write(("A picture cannot hold this state, so keep %s beside it.\n"):format(kept))
    end
end

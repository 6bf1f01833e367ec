-- `undercroft hunt`: looks for faults, shrinks each, and writes it as a test.
local Fault = require("engine.base.Fault")
local Hunt = require("engine.hunting.Hunt")
local ModShelf = require("engine.mods.ModShelf")
local cases = require("engine.hunting.cases")
local clock = require("engine.clock")
local console = require("engine.base.console")
local dice = require("engine.state.dice")
local games = require("engine.mods.games")
local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local loadWatched = require("engine.hunting.loadWatched")
local process = require("engine.process")
local sources = require("engine.base.sources")
local storage = require("engine.storage")
local testText = require("engine.hunting.testText")
local texts = require("engine.base.texts")
local writeTest = require("engine.hunting.writeTest")

local USUAL_SECONDS, MOST_FILES_SHOWN, LONGEST_TEST = 60, 20, 1 << 20

---@param options Options
---@return string
local function gameOf(options)
    local shelved = lists.find(ModShelf({ mods = options.mods }).all, function(shelved)
        return shelved.mod
    end)
    return options.game or shelved and shelved.mod.manifest.game or games.default
end

---@param folder string
---@param stem string
---@return string path of a test that is not there yet
local function freePath(folder, stem)
    local names, name, number = storage.list(folder) or {}, ("test_%s.lua"):format(stem), 1
    while lists.indexOf(names, name) do
        number = number + 1
        name = ("test_%s_%d.lua"):format(stem, number)
    end
    return folder .. "/" .. name
end

---@param hunt Hunt
---@param fault Finding
---@param folder string
---@return string? path of a test that an earlier hunt wrote for it
local function testGuarding(hunt, fault, folder)
    local heading = testText.headingOf(fault, games.rules(hunt.quarry.manner.game).library)
    local name = lists.find(storage.list(folder) or {}, function(name)
        local source = name:find("%.lua$") and storage.read(folder .. "/" .. name, LONGEST_TEST)
        return source and source:find(heading .. "\n", 1, true)
    end)
    return name and folder .. "/" .. name
end

---@param hunt Hunt
---@param sighting Sighting
---@param folder string
---@param seconds number
local function report(hunt, sighting, folder, seconds)
    local fault = Fault(sighting.fault.message, sighting.fault.place)
    fault.callers = sighting.fault.callers
    console.fault(fault)
    local guarding = testGuarding(hunt, sighting.fault, folder)
    if guarding then
        console.note(("  %s is a test for this already"):format(guarding))
    elseif sighting.case then
        local path = freePath(folder, testText.stemOf(sighting.fault))
        local _, recording = writeTest(hunt.quarry, sighting, path)
        console.note(
            ("  %s: %s%s, after %.1f s%s"):format(
                path,
                texts.counted(cases.commandCount(sighting.case), "command"),
                recording and " from a recording, since a picture cannot hold the state" or "",
                seconds,
                sighting.isHurried and "; there was no time to shrink it fully" or ""
            )
        )
    end
end

---@param coverage Coverage
---@param folder string
local function reportCoverage(coverage, folder)
    local gaps, ran, total = coverage:gaps()
    local lines = lists.map(gaps, function(gap)
        return sources.translate(("%s: %s\n"):format(gap.path, gap.ranges))
    end)
    console.write(
        ("%d of %d lines ran%s\n"):format(ran, total, gaps[1] and "; these never did:" or "")
    )
    for index = 1, math.min(#lines, MOST_FILES_SHOWN) do
        console.write("  ", lines[index])
    end
    local path = folder .. "/never-ran.txt"
    if #lines > MOST_FILES_SHOWN then
        local written, reason = storage.replace(path, table.concat(lines))
        console.write(
            ("  and more in %d other files: see %s\n"):format(#lines - MOST_FILES_SHOWN, path)
        )
        return written or console.fault(reason --[[@as string]])
    end
end

---@param options Options
return function(options)
    local folder = (options.out or console.misuse("--out is needed")):gsub("(.)/+$", "%1")
    local name = gameOf(options)
    if options.campaign and name ~= games.default then
        console.misuse(("the game '%s' has no campaigns"):format(name))
    end
    local coverage, library = loadWatched(name, options.mods, options.campaign)
    local began = clock.seconds()
    if console.status() ~= console.FINE then
        return
    elseif options.mods and not library.mods[1] then
        console.misuse(("no mod that was given is for the game '%s'"):format(name))
    end
    local made, reason = storage.makeFolder(folder)
    if not made then
        return console.fault(reason --[[@as string]])
    end
    local seed, faults = options.seed or dice.freshSeed(), 0
    local hunt = Hunt(name, coverage, {
        seed = seed,
        jobs = options.jobs or process.cores(),
        deadline = began + (options.seconds or options.trials and math.huge or USUAL_SECONDS),
        trials = options.trials or math.huge,
        trail = ("%s/.trail-%d"):format(folder, seed),
    })
    local function tally()
        local counts = { texts.counted(hunt.trials, "trial"), texts.counted(hunt.steps, "command") }
        local words = "seed %d: %s in %.0f s, %s"
        local seconds = clock.seconds() - began
        return words:format(
            seed,
            table.concat(counts, " and "),
            seconds,
            texts.counted(faults, "fault")
        )
    end

    jobs.catchInterrupt()
    while not (hunt:isOver() or options.first and faults > 0) do
        console.progress(tally())
        hunt:round(function(sighting)
            faults = faults + 1
            report(hunt, sighting, folder, clock.seconds() - began)
        end)
    end
    for _, fault in pairs(hunt.fleeting) do
        local words = cases.isEndless(fault) and "a turn was slow, though within its limit"
            or fault.message .. " (seen once, but the same commands did not bring it back)"
        console.note(tostring(Fault(words, fault.place)))
    end
    console.write(tally(), jobs.isInterrupted() and "; interrupted\n" or "\n")
    reportCoverage(coverage, folder)
end

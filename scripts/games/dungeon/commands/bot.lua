-- `undercroft bot`: plays whole runs, each in a process of its own.
local Fault = require("engine.base.Fault")
local Kills = require("games.dungeon.bot.Kills")
local Progress = require("engine.host.Progress")
local Recorder = require("engine.recording.Recorder")
local Reloader = require("engine.host.Reloader")
local RunFolder = require("engine.recording.RunFolder")
local Tally = require("games.dungeon.bot.Tally")
local checkedDepth = require("games.dungeon.commands.checkedDepth")
local checkedHero = require("games.dungeon.commands.checkedHero")
local console = require("engine.base.console")
local jobs = require("engine.host.jobs")
local json = require("engine.base.json")
local lists = require("engine.base.lists")
local newReport = require("games.dungeon.bot.newReport")
local plain = require("engine.state.plain")
local playRun = require("games.dungeon.bot.playRun")
local storage = require("engine.storage")

local JSON_FIELDS = {
    "seed",
    "result",
    "depth",
    "turns",
    "defeats",
    "cause",
    "causes",
    "kills",
    "hero",
    "route",
    "lessons",
    "kit",
    "hash",
    "problem",
}
local KEY_ORDER = lists.extend(lists.copy(JSON_FIELDS), Kills.MEANS)

---@param options Options
---@param seed integer
---@return string? path
local function recordingOf(options, seed)
    local folder = options.record
    return folder and ("%s/%s-%d.recording"):format(folder:gsub("/$", ""), options.mode, seed)
end

---@param options Options
---@param seed integer
---@return string report encoded
local function playSeed(options, seed)
    local path, recorder = recordingOf(options, seed), nil
    if path then
        local reason
        recorder, reason = Recorder.open(path, false)
        if not recorder then
            error(Fault(reason --[[@as string]]))
        end
        recorder:cutTo(0)
    end
    return (
        plain.encode(nil, playRun(seed, options --[[@as BotOrders]], recorder))
    )
end

---A sweep that is not being recorded plays the first seed with each error again, to record that.
---@param options Options
---@param report BotReport
---@param known table<string, true> where errors have been
local function recordError(options, report, known)
    local place = report.problem:match("^.-:%d+:") or report.problem
    local folder = not known[place] and RunFolder(options.dataDir, "bot"):path()
    known[place] = true
    if folder and storage.makeFolder(folder) then
        local recorded = lists.copy(options)
        recorded.record = folder
        jobs.each({ report.seed, report.seed }, 1, function(seed)
            return playSeed(recorded, seed)
        end, function(_, answer)
            report.recording = answer and plain.decode(answer).recording
        end)
    end
end

---@param report BotReport
local function printAsJson(report)
    local record = {}
    for _, name in ipairs(JSON_FIELDS) do
        record[name] = report[name]
    end
    record.hash, record.cause = report.hash or json.null, report.cause or json.null
    console.write(json.line(record, KEY_ORDER), "\n")
    io.stdout:flush()
end

---@param report BotReport
---@param path string?
local function complainOf(report, path)
    local where = ("seed %d, depth %d, turn %d"):format(report.seed, report.depth, report.turns)
    local problem = report.result == "stuck" and "undercroft: the bot is stuck: " .. report.problem
        or report.problem
    local fault =
        Fault(("%s (%s%s)"):format(problem, where, path and "; recorded in " .. path or ""))
    fault.callers, fault.recording = report.callers, report.recording
    console.fault(fault)
end

---@param options Options
return function(options)
    local seeds = options.seeds
    if not seeds then
        return console.misuse("--seeds is needed")
    end
    options.mode = options.mode or "story"
    Reloader.start("dungeon", options)
    if console.status() ~= console.FINE then
        return
    end
    options.hero, options.depth = checkedHero(options), checkedDepth(options)
    if options.record then
        local made, reason = storage.makeFolder(options.record)
        if not made then
            return console.fault(reason --[[@as string]])
        end
    end

    local tally, progress = Tally(), Progress(Progress.sizeOf(seeds), "runs")
    local knownErrors = {}
    jobs.each(seeds, options.jobs, function(seed)
        return playSeed(options, seed)
    end, function(seed, answer, reason)
        local failed = newReport(seed, options.hero)
        failed.result, failed.problem = "error", reason
        local report = answer and plain.decode(answer) or failed
        tally:add(report)
        if options.json then
            printAsJson(report)
        end
        if answer and report.result == "error" and not options.record then
            recordError(options, report, knownErrors)
        end
        if report.problem then
            complainOf(report, recordingOf(options, seed))
        end
        progress:step(tally:results())
    end)
    progress:finish()
    if tally.runs > 0 and not options.json then
        console.write(tally:summary(options.mode))
    end
end

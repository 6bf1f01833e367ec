-- `undercroft bot`: plays whole runs, each in a process of its own.
local Fault = require("lib.Fault")
local Recorder = require("recording.Recorder")
local Reloader = require("host.Reloader")
local Tally = require("dungeon.bot.Tally")
local console = require("host.console")
local jobs = require("lib.jobs")
local json = require("lib.json")
local plain = require("lib.plain")
local playRun = require("dungeon.bot.playRun")
local storage = require("engine.storage")

local JSON_FIELDS = { "seed", "result", "depth", "turns", "defeats", "hash" }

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
    return plain.encode(nil, playRun(seed, options.mode, recorder, options.noItems))
end

---@param report BotReport
local function printAsJson(report)
    local fields = {}
    for index, name in ipairs(JSON_FIELDS) do
        fields[index] = { name, json.scalar(report[name]) }
    end
    io.write(json.object(fields), "\n")
    io.stdout:flush()
end

---@param report BotReport
---@param path string?
local function complainOf(report, path)
    local where = ("seed %d, depth %d, turn %d"):format(report.seed, report.depth, report.turns)
    local problem = report.result == "stuck" and "undercroft: the bot is stuck: " .. report.problem
        or report.problem
    console.fault(("%s (%s%s)"):format(problem, where, path and "; recorded in " .. path or ""))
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
    elseif options.record then
        local made, reason = storage.makeFolder(options.record)
        if not made then
            return console.fault(reason --[[@as string]])
        end
    end

    local tally = Tally()
    jobs.each(seeds, options.jobs, function(seed)
        return playSeed(options, seed)
    end, function(seed, answer, reason)
        local failed = { seed = seed, result = "error", depth = 0, turns = 0, defeats = 0 }
        failed.causes, failed.met, failed.problem = {}, {}, reason
        local report = answer and plain.decode(answer) or failed
        tally:add(report)
        console.progress(nil)
        if options.json then
            printAsJson(report)
        end
        if report.problem then
            complainOf(report, recordingOf(options, seed))
        end
        local total = (seeds[2] - seeds[1]) + 1.0
        console.progress(("%d of %.0f runs: %s"):format(tally.runs, total, tally:results()))
    end)
    console.progress(nil)
    if not options.json then
        io.write(tally:summary(options.mode))
    end
end

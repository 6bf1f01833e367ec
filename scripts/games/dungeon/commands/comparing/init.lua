-- `undercroft compare`: whether a change makes a difference to how the bot fares.
local Comparison = require("games.dungeon.commands.comparing.Comparison")
local Results = require("games.dungeon.commands.comparing.Results")
local console = require("engine.base.console")
local jobs = require("engine.host.jobs")
local json = require("engine.base.json")
local lists = require("engine.base.lists")
local page = require("games.dungeon.commands.comparing.page")
local playPairs = require("games.dungeon.commands.comparing.playPairs")
local storage = require("engine.storage")
local wording = require("games.dungeon.commands.comparing.wording")

local FOR_PLAYING =
    { "seeds", "mods", "campaign", "mode", "hero", "challenge", "depth", "style", "jobs" }
local KEY_ORDER = {
    "format",
    "setup",
    "seeds",
    "left_out",
    "differs",
    "seed",
    "name",
    "result",
    "wins",
    "depth",
    "turns",
    "causes",
    "picks",
    "runs",
    "without",
    "with",
    "change",
    "low",
    "high",
    "noise",
}

---@param options Options
---@return Results
local function readResults(options)
    for _, name in ipairs(FOR_PLAYING) do
        if options[name] then
            console.misuse(
                ("--%s cannot go with files of results"):format(name == "mods" and "mod" or name)
            )
        end
    end
    local results = Results()
    for _, path in ipairs(options.operands) do
        results:read(path, "with")
    end
    for _, path in ipairs(options.against or {}) do
        results:read(path, "without")
    end
    results.setup = results.setup
        or {
            mods = table.concat(options.operands, " "),
            against = table.concat(options.against or {}, " "),
        }
    return results
end

---Each problem is told once. Only a script's error is a fault.
---@param pairs RunPair[]
local function reportProblems(pairs)
    local isTold = {}
    for _, pair in ipairs(pairs) do
        for _, side in ipairs(Results.SIDES) do
            local run = pair[side]
            if run and run.problem and not isTold[run.problem] then
                isTold[run.problem] = true
                local words = ("%s (seed %d, %s the change)"):format(run.problem, pair.seed, side)
                if run.result == "stuck" then
                    console.note("undercroft: the bot is stuck: " .. words)
                else
                    console.fault(words)
                end
            end
        end
    end
end

---@param comparison Comparison
---@param results Results
local function printAsJson(comparison, results)
    local record = { format = Results.FORMAT, setup = results.setup, runs = {} }
    for _, pair in ipairs(results:pairs()) do
        record.runs[#record.runs + 1] = pair.without and pair.with and pair or nil
    end
    record.seeds, record.left_out = #comparison.pairs, comparison.leftOut
    record.differs = comparison.wins ~= nil and wording.findings(comparison)[1] ~= nil
    record.wins, record.depth = comparison.wins or json.null, comparison.depth or json.null
    record.causes = comparison.causes or {}
    console.write(json.line(record, KEY_ORDER), "\n")
end

---@param options Options
return function(options)
    if not (options.operands[1] or options.seeds and options.mods) then
        console.misuse("give --seeds and --mod, or files of results")
    end
    local output = options.html and storage.resolve(options.html)
    for _, input in ipairs(lists.extend(lists.copy(options.operands), options.against or {})) do
        if output and storage.resolve(input) == output then
            console.misuse(("--html would write over %s"):format(input))
        end
    end
    local results = options.operands[1] and readResults(options) or playPairs(options)
    if not results then
        return
    end
    local setup, pairs = assert(results.setup), results:pairs()
    local comparison = Comparison(
        pairs,
        math.type(setup.depth) == "integer" and setup.depth --[[@as integer]] or nil
    )
    reportProblems(pairs)
    if options.json then
        printAsJson(comparison, results)
    end
    if not comparison.pairs[1] then
        return jobs.isInterrupted()
            or console.fault("undercroft: no seed was played to its end on both sides")
    elseif not options.json then
        console.write(wording.report(comparison, setup))
    end
    if options.html then
        local written, reason = storage.replace(options.html, page(comparison, setup))
        return written or console.fault(reason --[[@as string]])
    end
end

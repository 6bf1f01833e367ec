-- `undercroft arena --play`: the bot fights a group, and each of the depth's other monsters.
local BareRun = require("games.dungeon.bot.BareRun")
local Fault = require("engine.base.Fault")
local Progress = require("engine.host.Progress")
local RecordedRun = require("engine.recording.RecordedRun")
local Recorder = require("engine.recording.Recorder")
local Standing = require("games.dungeon.commands.fighting.Standing")
local blame = require("engine.mods.blame")
local campaign = require("games.dungeon.rules.campaign")
local checkedDepth = require("games.dungeon.commands.checkedDepth")
local checkedHero = require("games.dungeon.commands.checkedHero")
local console = require("engine.base.console")
local fight = require("games.dungeon.commands.fighting.fight")
local game = require("games.dungeon.game")
local guard = require("engine.mods.guard")
local intervals = require("engine.base.intervals")
local jobs = require("engine.host.jobs")
local json = require("engine.base.json")
local lists = require("engine.base.lists")
local numbers = require("games.dungeon.rules.numbers")
local outfit = require("games.dungeon.bot.outfit")
local plain = require("engine.state.plain")
local staging = require("games.dungeon.commands.fighting.staging")
local storage = require("engine.storage")
local texts = require("engine.base.texts")

local DEFAULT_FIGHTS = 20
local JSON_FIELDS = {
    "rank",
    "group",
    "named",
    "depth",
    "fights",
    "won",
    "lost",
    "undecided",
    "health",
    "turns",
    "foes",
}

---@param succeeded boolean
---@param fault any
local function demand(succeeded, fault)
    if not succeeded then
        blame.passOn(fault)
    end
end

---@param options Options
---@param seed integer
---@return string? path
local function recordingOf(options, seed)
    return options.record and ("%s/arena-%d.recording"):format(options.record:gsub("/$", ""), seed)
end

---@param options Options
---@param facts table
---@return Recorder? recorder if one is wanted
local function openRecorder(options, facts)
    local path = recordingOf(options, facts.seed)
    if not path then
        return nil
    end
    local recorder, reason = Recorder.open(path, false)
    recorder = recorder or error(Fault(reason --[[@as string]]))
    recorder:cutTo(0)
    recorder:begin(game, facts)
    return recorder
end

---Every group meets the same hero in the same place.
---@param standings Standing[]
---@param seed integer
---@param options Options
---@return (FightResult|{ problem: string })[] fights
local function playRound(standings, seed, options)
    local facts = { seed = seed, mode = "iron", hero = options.hero, challenge = options.challenge }
    facts.campaign = campaign.usual()
    local outset = game.create(facts)
    demand(guard.try(game.begin, outset))
    local arrival, mishap = outfit(outset, assert(options.depth))
    demand(arrival ~= nil, mishap)
    local bytes = game.encode(outset)

    ---@param group string[]
    ---@param recorder? Recorder
    local function play(group, recorder)
        local run = game.decode(bytes, "cannot copy the run")
        demand(guard.try(staging.setUp, run, group))
        local driver = recorder and RecordedRun(game, run, recorder, 0) or BareRun(run)
        return fight(driver, options --[[@as BotOrders]])
    end
    return lists.map(standings, function(standing)
        local recorder = standing == standings[1] and openRecorder(options, facts) or nil
        local fought, outcome = xpcall(play, blame.caught, standing.group, recorder)
        if recorder then
            recorder:close()
            demand(not recorder.trouble, Fault(recorder.trouble or ""))
        end
        local fault = outcome --[[@as Fault]]
        return fought and outcome or { problem = tostring(fault), recording = fault.recording }
    end)
end

---@param ranked Standing[]
---@param named Standing
---@param depth integer
local function printAsJson(ranked, named, depth)
    for rank, standing in ipairs(ranked) do
        local record = lists.copy(standing.results) --[[@as table]]
        record.rank, record.group, record.named = rank, standing.group, standing == named
        record.depth, record.fights, record.foes = depth, standing.fights, standing:mean("foes")
        record.health, record.turns = standing:mean("health"), standing:mean("turns")
        console.write(json.line(record, JSON_FIELDS), "\n")
    end
end

---@param format string
local function say(format, ...)
    console.write(format:format(...), "\n")
end

---@param named Standing
---@param options Options
local function printOdds(named, options)
    campaign.cast(campaign.usual(), options.hero)
    local hero, fights = campaign.hero().name, texts.counted(named.fights, "fight")
    local odds = intervals.ofShare(named.results.won, named.fights)
    say("%s at depth %d, against %.1f foes on average", fights, options.depth, named:mean("foes"))
    local range = ("95%% interval %.0f%% to %.0f%%"):format(100 * odds.low, 100 * odds.high)
    say("%s wins %.1f%% (%s)", hero, named:percent("won"), range)
    say("%s wins %.1f%%", named.name, named:percent("lost"))
    if named.results.undecided > 0 then
        say("%d undecided", named.results.undecided)
    end
    local cost = "A fight costs %s %.1f of %.0f health, and %.1f turns"
    say(cost, hero, named:mean("health"), named:mean("maxHealth"), named:mean("turns"))
end

---@param ranked Standing[]
---@param named Standing
local function printRanks(ranked, named)
    say("\nBy the health that it costs, it ranks %d of %d:", lists.indexOf(ranked, named), #ranked)
    say("  RANK  HEALTH   TURNS  FOES  IT WINS  UNDECIDED  MONSTER")
    for rank, standing in ipairs(ranked) do
        say(
            "%s %4d  %6.1f  %6.1f  %4.1f  %6.0f%%  %8.0f%%  %s",
            standing == named and ">" or " ",
            rank,
            standing:mean("health"),
            standing:mean("turns"),
            standing:mean("foes"),
            standing:percent("lost"),
            standing:percent("undecided"),
            standing.name
        )
    end
end

---@param standings Standing[] the named group's first
---@param options Options
local function report(standings, options)
    local named = standings[1]
    local ranked = lists.filter(standings, function(standing)
        return standing.fights > 0
    end)
    table.sort(ranked, function(a, b)
        return a:mean("health") > b:mean("health")
    end)
    if options.json then
        return printAsJson(ranked, named, assert(options.depth))
    elseif named.fights == 0 then
        return
    end
    printOdds(named, options)
    printRanks(ranked, named)
    local path = recordingOf(options, named.costliest.seed)
    if path then
        say(
            "\nTo watch the costliest, with the same mods: undercroft replay %s",
            texts.shellWord(path)
        )
    end
end

---@param standings Standing[]
---@param options Options
local function playAll(standings, options)
    local seeds = options.seeds or { 1, options.fights or DEFAULT_FIGHTS }
    local progress, isKnown = Progress(Progress.sizeOf(seeds), "rounds of fights"), {}
    local function complain(failed, where)
        if not isKnown[failed.problem] then
            local fault = Fault(("%s (%s)"):format(failed.problem, where))
            isKnown[failed.problem], fault.recording = true, failed.recording
            console.fault(fault)
        end
    end
    jobs.each(seeds, options.jobs, function(seed)
        return (plain.encode(nil, playRound(standings, seed, options)))
    end, function(seed, answer, reason)
        if reason then
            complain({ problem = reason }, "seed " .. seed)
        end
        for index, outcome in ipairs(answer and plain.decode(answer) or {}) do
            if outcome.problem then
                complain(outcome, ("against %s, seed %d"):format(standings[index].name, seed))
            else
                standings[index]:add(seed, outcome)
            end
        end
        progress:step()
    end)
    progress:finish()
end

---@param group string[] kinds of monster
---@param options Options
return function(group, options)
    local usualDepth = math.min((staging.depthsOf(group[1]) or { 1 })[1], numbers.lastDepth)
    options.depth = options.depth and checkedDepth(options) or usualDepth
    options.hero = checkedHero(options)
    if options.record then
        local made, reason = storage.makeFolder(options.record)
        demand(made == true, Fault(reason or ""))
    end
    local standings = { Standing(group) }
    for _, peer in ipairs(staging.peersOf(group[1], options.depth)) do
        standings[#standings + 1] = peer ~= standings[1].name and Standing({ peer }) or nil
    end
    playAll(standings, options)
    report(standings, options)
end

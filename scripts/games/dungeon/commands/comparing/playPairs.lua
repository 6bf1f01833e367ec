-- Has the bot play each seed twice. Loading other content drops the game's modules, so those that
-- know the content are required only as they are needed.
local Progress = require("engine.host.Progress")
local Reloader = require("engine.host.Reloader")
local Results = require("games.dungeon.commands.comparing.Results")
local console = require("engine.base.console")
local jobs = require("engine.host.jobs")
local json = require("engine.base.json")
local lists = require("engine.base.lists")

---Installed mods are left out: the one under test may be among them.
---@param options Options
---@param side "without"|"with"
---@return ModChoice
local function choiceFor(options, side)
    local mods = side == "with" and options.mods or options.against
    local choice = { mods = mods or {}, installedIds = {}, dataDir = options.dataDir }
    choice.campaign = options.campaign
    return choice
end

---@param options Options
---@param side "without"|"with"
---@return Library library
---@return BotOrders orders
local function load(options, side)
    Reloader.forget()
    local reloader = Reloader("dungeon", choiceFor(options, side))
    local library = reloader.rules.library
    reloader:reportFaults()
    if library.misuse and side == "without" then
        console.misuse(
            ("give the mod with the campaign '%s' to --against too"):format(options.campaign)
        )
    elseif library.misuse then
        console.misuse(library.misuse)
    end
    local orders = lists.copy(options) --[[@as BotOrders]]
    orders.hero = require("games.dungeon.commands.checkedHero")(options)
    orders.depth = require("games.dungeon.commands.checkedDepth")(options)
    return library, orders
end

---@param seed integer
---@param orders BotOrders
---@return string run as JSON
local function play(seed, orders)
    return json.line(Results.runOf(require("games.dungeon.bot.playRun")(seed, orders)))
end

---@param results Results
---@param options Options
---@param orders table<string, BotOrders> by side
local function playAll(results, options, orders)
    local first, progress = options.seeds[1], Progress(Progress.sizeOf(options.seeds), "seeds")
    local lastJob = 2 * math.min(options.seeds[2] - first, math.maxinteger // 2 - 1) + 1
    local without
    jobs.each({ 0, lastJob }, options.jobs, function(job)
        local side = Results.SIDES[job % 2 + 1]
        if side == "with" then
            Reloader.forget()
            Reloader("dungeon", choiceFor(options, side))
        end
        return play(first + job // 2, orders[side])
    end, function(job, answer, reason)
        local died = { result = "error", depth = 0, turns = 0, problem = reason }
        local run = assert(Results.runOf(answer and json.read(answer) or died))
        if job % 2 == 0 then
            without = run
        else
            results:add(first + job // 2, "without", without)
            results:add(first + job // 2, "with", run)
            progress:step()
        end
    end)
    progress:finish()
end

---@param options Options
---@return Results? results nil if either side's content has a fault
return function(options)
    options.mode = options.mode or "iron"
    local setup, orders = {}, {}
    local library
    library, orders.with = load(options, "with")
    setup.mods, setup.content = library:modIds(), library:fingerprint()
    if console.status() == console.FINE and setup.mods == "" then
        console.misuse("none of those mods is for the dungeon")
    end
    library, orders.without = load(options, "without")
    setup.against, setup.against_content = library:modIds(), library:fingerprint()
    if console.status() ~= console.FINE then
        return nil
    end
    for _, name in ipairs({ "campaign", "mode", "hero", "challenge", "style", "depth" }) do
        setup[name] = options[name]
    end
    local results = Results(setup)
    playAll(results, options, orders)
    return results
end

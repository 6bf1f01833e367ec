-- `undercroft arena`: two kinds trade blows, many times over, by the real rules.
local Progress = require("engine.host.Progress")
local Reloader = require("engine.host.Reloader")
local Scenario = require("games.dungeon.rules.run.Scenario")
local campaign = require("games.dungeon.rules.campaign")
local console = require("engine.base.console")
local guard = require("engine.mods.guard")
local jobs = require("engine.host.jobs")
local library = require("games.dungeon.api.library")
local lists = require("engine.base.lists")
local playFights = require("games.dungeon.commands.fighting")
local registry = require("games.dungeon.rules.registry")

local DEFAULT_FIGHTS, MOST_BLOWS = 1000, 2000
local MOST_FOES = 20
local NEED_PLAY = { "seeds", "hero", "challenge", "style", "json", "record", "jobs" }
local CAVEAT =
    "Only blows count here: no strategy, spell or gear plays a part. --play has real fights."

---@param name string
---@return string id "player" for Dot
local function kindNamed(name)
    if name == "player" or name:lower() == "dot" then
        return "player"
    end
    local entry = library:find("monster", name)
    return entry and entry.id or console.misuse(registry:unknown("monster", name)) --[[@as string]]
end

---@param kinds string[]
---@param seed integer the side that strikes first goes by this too
---@param depth integer
---@return integer? winner nil if neither falls
---@return integer blows
---@return integer health the winner's
local function fight(kinds, seed, depth)
    local scenario = Scenario("@..", {}, seed)
    local run, fighters = scenario.run, {}
    run.mode = "iron"
    local function isDown(side)
        return not fighters[side]:exists() or fighters[side].sheet.health == 0
    end

    local blows = 0
    run:happen(function()
        for arrival = 2, depth do
            run:emit({ type = "arrived", depth = arrival })
        end
        for side, kind in ipairs(kinds) do
            fighters[side] = kind == "player" and run.player
                or run.level:spawn(kind, run.level:tile(side, 0))
        end
        while blows < MOST_BLOWS and not (isDown(1) or isDown(2)) do
            local side = (seed + blows) % 2 + 1
            fighters[side]:attack(fighters[3 - side])
            fighters[side]:endTurn()
            blows = blows + 1
        end
    end)
    local winner = isDown(1) ~= isDown(2) and (isDown(1) and 2 or 1) or nil
    return winner, blows, winner and fighters[winner].sheet.health or 0
end

---@param options Options
local function tradeBlows(options)
    if #options.operands ~= 2 then
        console.misuse("give two kinds, as in: undercroft arena slime dot")
    end
    local kinds = { kindNamed(options.operands[1]), kindNamed(options.operands[2]) }
    if kinds[1] == "player" and kinds[2] == "player" then
        console.misuse("only one of the two can be the hero")
    end

    local fights, wins, health, allBlows = options.fights or DEFAULT_FIGHTS, { 0, 0 }, { 0, 0 }, 0
    local progress = Progress(fights, "fights")
    for seed = 1, fights do
        local succeeded, winner, blows, left = guard.try(fight, kinds, seed, options.depth or 1)
        if not succeeded then
            return console.fault(winner)
        elseif winner then
            wins[winner], health[winner] = wins[winner] + 1, health[winner] + left
        end
        allBlows = allBlows + blows
        progress:step()
        if jobs.isInterrupted() then
            break
        end
    end
    progress:finish()
    fights = progress.done

    console.write(("%d fights, %.1f blows on average\n"):format(fights, allBlows / fights))
    for side, kind in ipairs(kinds) do
        local spare = wins[side] > 0
                and (", with %.1f health left"):format(health[side] / wins[side])
            or ""
        console.write(
            ("%s wins %.1f%%%s\n"):format(
                kind == "player" and campaign.hero().name or kind,
                100 * wins[side] / fights,
                spare
            )
        )
    end
    if wins[1] + wins[2] < fights then
        console.write(("%d undecided\n"):format(fights - wins[1] - wins[2]))
    end
    console.note(CAVEAT)
end

---@param options Options
---@return string[] kinds of the monsters that are named, with or without the hero
local function groupIn(options)
    local group = lists.filter(lists.map(options.operands, kindNamed), function(kind)
        return kind ~= "player"
    end)
    if #group == 0 or #group > MOST_FOES then
        console.misuse(
            ("give 1 to %d monsters, as in: undercroft arena bat bat --play"):format(MOST_FOES)
        )
    end
    for _, kind in ipairs(group) do
        if registry:get("monster", kind).friendly then
            console.misuse(("'%s' is a friend, and will not fight the hero"):format(kind))
        end
    end
    return group
end

---@param options Options
return function(options)
    for _, name in ipairs(options.play and {} or NEED_PLAY) do
        if options[name] then
            console.misuse(("--%s needs --play"):format(name))
        end
    end
    if options.seeds and options.fights then
        console.misuse("--seeds cannot go with --fights")
    end
    Reloader.start("dungeon", options)
    if not options.play then
        tradeBlows(options)
    elseif console.status() == console.FINE then
        playFights(groupIn(options), options)
    end
end

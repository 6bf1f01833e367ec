-- `undercroft arena`: two kinds trade blows, many times over, by the real rules.
local Reloader = require("host.Reloader")
local Scenario = require("dungeon.Scenario")
local console = require("host.console")
local guard = require("lib.guard")
local library = require("dungeon.library")
local registry = require("dungeon.rules.registry")

local DEFAULT_FIGHTS, MOST_BLOWS = 1000, 2000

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
return function(options)
    Reloader.start("dungeon", options)
    if #options.operands ~= 2 then
        console.misuse("give two kinds, as in: undercroft arena slime dot")
    end
    local kinds = { kindNamed(options.operands[1]), kindNamed(options.operands[2]) }
    if kinds[1] == "player" and kinds[2] == "player" then
        console.misuse("Dot will not fight herself")
    end

    local fights, wins, health, allBlows = options.fights or DEFAULT_FIGHTS, { 0, 0 }, { 0, 0 }, 0
    for seed = 1, fights do
        local succeeded, winner, blows, left = guard.try(fight, kinds, seed, options.depth or 1)
        if not succeeded then
            return console.fault(winner)
        elseif winner then
            wins[winner], health[winner] = wins[winner] + 1, health[winner] + left
        end
        allBlows = allBlows + blows
    end

    io.write(("%d fights, %.1f blows on average\n"):format(fights, allBlows / fights))
    for side, kind in ipairs(kinds) do
        local spare = wins[side] > 0
                and (", with %.1f health left"):format(health[side] / wins[side])
            or ""
        io.write(
            ("%s wins %.1f%%%s\n"):format(
                kind == "player" and "Dot" or kind,
                100 * wins[side] / fights,
                spare
            )
        )
    end
    if wins[1] + wins[2] < fights then
        io.write(("%d undecided\n"):format(fights - wins[1] - wins[2]))
    end
end

-- Makes a level: a layout carves rooms, paths and passages join them, and furnishers fill them.
-- It depends on the seed and the depth alone, never on how the run has gone.
local Dungeon = require("dungeon.rules.Dungeon")
local Fault = require("lib.Fault")
local RoomMaker = require("dungeon.layout.RoomMaker")
local Vault = require("dungeon.layout.Vault")
local choose = require("dungeon.rules.choose")
local dice = require("lib.dice")
local numbers = require("dungeon.rules.numbers")
local passages = require("dungeon.layout.passages")
local paths = require("dungeon.layout.paths")
local random = require("engine.random")
local registry = require("dungeon.rules.registry")
local solvability = require("dungeon.layout.solvability")

local generator = {}

-- An unlucky level is thrown away and made again, so that play never depends on luck.
local MOST_ATTEMPTS = 20

---Replaces the run's level with solid rock. Only Dot comes along.
---@param run GameRunner
---@param level Dungeon
---@param width integer
---@param height integer
function generator.clear(run, level, width, height)
    run.world:resetMap(width, height)
    run.level = level
    for _, entity in ipairs(level:entities()) do
        if entity ~= run.player then
            entity:remove()
        end
    end
end

---@param level Dungeon
local function furnish(level)
    local furnishers = registry:all("furnisher")
    table.sort(furnishers, function(a, b)
        return a.order < b.order
    end)
    for _, furnisher in ipairs(furnishers) do
        furnisher.furnish(level, level.random)
    end
end

---@param level Dungeon
---@param layout table
---@param vault? table|false
local function build(level, layout, vault)
    local maker, stream = RoomMaker(level), level.random
    layout.build(maker, stream, level.depth)
    if #level.rooms == 0 then
        return
    end
    if vault == nil and stream:between(1, 100) <= numbers.vaultChance then
        vault = choose("vault", level.depth, stream)
    end
    if vault then
        Vault(assert(registry:entry("vault", vault.id))):place(maker)
    end
    level.start = level.rooms[1]:center()
    passages.open(level, paths.joinSuites(level, layout), layout.openness)
    furnish(level)
end

---One try at a level, which becomes the run's.
---@param run GameRunner
---@param depth integer
---@param layout table
---@param attempt integer
---@param vault? table|false one to place, or false for none; by default it is left to chance
---@return string? fault why the level is unsound
function generator.attempt(run, depth, layout, attempt, vault)
    local stream = random.stream(run.seed, ("level %d attempt %d"):format(depth, attempt))
    local level = Dungeon(run, depth, layout.id, stream)
    local width, height = 42 + 2 * math.min(depth, 20), 32 + math.min(depth, 20)
    dice.using(stream, function()
        if layout.size then
            width, height = layout.size(depth)
        end
        generator.clear(run, level, width, height)
        build(level, layout, vault)
    end)
    return #level.rooms == 0 and "it has no rooms" or solvability.faultIn(level)
end

---@param run GameRunner
---@param depth integer
---@param layoutName? string by default, one that suits the depth
function generator.generate(run, depth, layoutName)
    local layout = layoutName and registry:get("layout", layoutName)
        or choose("layout", depth, random.stream(run.seed, "layout " .. depth))
        or error(("no layout suits depth %d"):format(depth), 0)
    local fault
    for attempt = 1, MOST_ATTEMPTS do
        fault = generator.attempt(run, depth, layout, attempt)
        if not fault then
            return
        end
    end
    local message = ("layout '%s' fails at seed %d, depth %d: %s"):format(
        layout.id,
        run.seed,
        depth,
        fault
    )
    error(Fault(message, assert(registry:entry("layout", layout.id)).place))
end

return generator

-- How the cost of the dungeon's own work grows with its size. It fails past the limits.
local Buttons = require("engine.ui.Buttons")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local PlayScreen = require("games.dungeon.view.PlayScreen")
local RoomMaker = require("games.dungeon.rules.layout.RoomMaker")
local game = require("games.dungeon.game")
local generator = require("games.dungeon.rules.layout.generator")
local globals = require("engine.host.globals")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local saveFile = require("engine.state.saveFile")
local timing = require("timing")
local ui = require("engine.ui.ui")
local window = require("engine.window")

local medianSeconds, report = timing.medianSeconds, timing.report

local MOST_FOR_TEN_TIMES, MOST_FOR_THE_SAME = 13, 1.25
local USUAL, TEN_TIMES = { 46, 30 }, { 138, 100 }
-- The layouts that fill whatever map they are given.
local LAYOUTS, DEPTH = { "halls", "caves", "suites" }, 5
-- Both sizes run for about as long, so that they meet as many collections and interruptions.
local USUAL_LEVELS, LARGE_LEVELS = 30, 3

local function runOn(layoutName, size, seed)
    local layout = lists.copy(registry:get("layout", layoutName))
    layout.size = function()
        return table.unpack(size)
    end
    local run, attempt = GameRunner(seed, "story"), 1
    while generator.attempt(run, DEPTH, layout, attempt) do
        attempt = attempt + 1
    end
    run.level:freeTileNear(run.level.start):moveEntity(run.player)
    return run
end

-- The level's own kinds of monster, so many of them, all awake and aware.
local function crowded(bytes, count)
    local run = game.decode(bytes, "the level")
    local kinds = {}
    for _, monster in ipairs(run.level:entities("monster")) do
        table.insert(kinds, monster.kind)
    end
    for _, entity in ipairs(run.level:entities()) do
        if entity ~= run.player then
            entity:remove()
        end
    end
    local tiles = run.random:shuffle(run.level:floor())
    for index = 1, count do
        run.level:spawn(kinds[index % #kinds + 1], tiles[index])
    end
    run.player.sheet.maxHealth, run.player.sheet.health = 1000000, 1000000
    return run
end

TestGrowth = {}

-- A turn includes encoding the state, as it does in play.
function TestGrowth.testATurn()
    local level = game.encode(runOn("caves", { 512, 512 }, 1))
    local times = medianSeconds(lists.map({ 100, 1000, 10000 }, function(count)
        local run = crowded(level, count)
        return function()
            run:perform("wait")
            game.capture(run)
        end
    end))
    local first = report("turn-100-to-1000", times[1], times[2], MOST_FOR_TEN_TIMES)
    local second = report("turn-1000-to-10000", times[2], times[3], MOST_FOR_TEN_TIMES)
    lu.assertTrue(first and second)
end

local function makingLevels(layoutName, size, count)
    return function()
        for seed = 1, count do
            runOn(layoutName, size, seed)
        end
    end
end

function TestGrowth.testMakingALevel()
    local holds = true
    for _, name in ipairs(LAYOUTS) do
        local times = medianSeconds({
            makingLevels(name, USUAL, USUAL_LEVELS),
            makingLevels(name, TEN_TIMES, LARGE_LEVELS),
        })
        local small, large = times[1] / USUAL_LEVELS, times[2] / LARGE_LEVELS
        holds = report("level-" .. name, small, large, MOST_FOR_TEN_TIMES) and holds
    end
    lu.assertTrue(holds)
end

function TestGrowth.testSaving()
    local times = medianSeconds(lists.map({ USUAL, TEN_TIMES }, function(size)
        local run = runOn("halls", size, 1)
        return function()
            assert(saveFile.write("build/bench/growth.save", { depth = DEPTH }, game.encode(run)))
        end
    end))
    lu.assertTrue(report("save", times[1], times[2], MOST_FOR_TEN_TIMES))
end

-- The same furnished floor, all of it seen, repeated over a map of this side.
local function tiledRun(side)
    local run = runOn("halls", USUAL, 1)
    local level = run.level
    generator.clear(run, level, side, side)
    level.rooms, level.placed = {}, {}
    local maker = RoomMaker(level)
    for x = 0, side - 16, 16 do
        for y = 0, side - 16, 16 do
            maker:rectangle(x + 1, y + 1, 14, 14)
            level:spawn("chest", level:tile(x + 4, y + 4))
            level:spawn("bat", level:tile(x + 5, y + 9))
        end
    end
    level.exit = level:tile(2, 2)
    level:tile(72, 72):moveEntity(run.player)
    level:reveal()
    return run
end

-- Whole frames of the game's screen. Pixels are left out, as they would hide the rest.
function TestGrowth.testTheView()
    globals.WIDTH, globals.HEIGHT = 1280, 800
    assert(window.openHeadless(globals.WIDTH, globals.HEIGHT))
    local times = medianSeconds(lists.map({ 144, 1024 }, function(side)
        local app = { options = {}, buttons = Buttons() }
        local screen = PlayScreen(app, { run = tiledRun(side) })
        function app.top()
            return screen
        end
        return function()
            for _ = 1, 20 do
                window.beginFrame(true)
                ui.beginFrame()
                app.buttons:clear()
                screen:draw()
            end
        end
    end))
    lu.assertTrue(report("view", times[1] / 20, times[2] / 20, MOST_FOR_THE_SAME))
end

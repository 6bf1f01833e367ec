-- What a turn pays for things that are there but are not happening. It fails past the limits.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local RecordedRun = require("engine.recording.RecordedRun")
local game = require("games.dungeon.game")
local generator = require("games.dungeon.rules.layout.generator")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local timing = require("timing")

local ROUNDS, TURNS, DEPTH, FOR_EVER = 21, 200, 5, 1000000
local QUIET_RANGE = 9

---Caves with the hero at the start, whom nothing can defeat and whose lamp never runs dry.
local function cavesOf(width, height)
    local layout = lists.copy(registry:get("layout", "caves"))
    layout.size = function()
        return width, height
    end
    local run, attempt = GameRunner(1, "story"), 1
    while generator.attempt(run, DEPTH, layout, attempt) do
        attempt = attempt + 1
    end
    run.level:freeTileNear(run.level.start):moveEntity(run.player)
    run.player.sheet.maxHealth, run.player.sheet.health, run.player.oil =
        FOR_EVER, FOR_EVER, FOR_EVER
    return run
end

---@return string[] kinds
local function removeMonsters(level)
    return lists.map(level:entities("monster"), function(monster)
        monster:remove()
        return monster.kind
    end)
end

---She steps to and fro, so that she looks round and makes a noise on every turn.
local function pacing(run, perform, turns)
    local here = run.player:tile()
    local there = lists.find(here:neighbors(), function(tile)
        return here:isOpenTo(tile) and tile:isEmpty()
    end)
    local out, back = here:directionTo(there), there:directionTo(here)
    return function()
        for _ = 1, turns // 2 do
            perform(out)
            perform(back)
        end
    end
end

local function doNothing() end

---Whole turns, with the state hashed and kept for undoing, as in play.
local function wholeTurns(run, turns)
    local recorded = RecordedRun(game, run, { catchUp = doNothing, add = doNothing }, 0)
    return pacing(run, function(command)
        assert(recorded:perform(command))
    end, turns)
end

local function compare(name, cases, turns, most)
    local times = timing.medianSeconds(cases, ROUNDS)
    lu.assertTrue(timing.report(name, times[1] / turns, times[2] / turns, most))
end

TestIdle = {}

-- They lie anywhere that her lamp and her steps will not wake them.
function TestIdle.testSleepers()
    local bytes = game.encode(cavesOf(512, 512))
    local cases = lists.map({ 100, 10000 }, function(count)
        local run = game.decode(bytes, "the level")
        local kinds = removeMonsters(run.level)
        local beds = lists.filter(run.random:shuffle(run.level:floor()), function(tile)
            local isQuiet = tile:rangeTo(run.player:tile()) > QUIET_RANGE
            return isQuiet and tile:isEmpty() and not tile:isHazard()
        end)
        for index = 1, count do
            run.level:spawn(kinds[index % #kinds + 1], beds[index]):addStatus("asleep", FOR_EVER)
        end
        return pacing(run, function(command)
            run:perform(command)
        end, TURNS)
    end)
    compare("sleepers-100-to-10000", cases, TURNS, 3)
end

-- The cells are the nearest to her but for those that she paces on. Fire burns down, so each round
-- is short and starts with all of them poured afresh, outside the time.
function TestIdle.testElements()
    local turns, names = 40, { "fire", "water", "marsh_gas" }
    local bytes = game.encode(cavesOf(84, 64))
    local cases = lists.map({ 0, 1000 }, function(count)
        local rounds = {}
        for round = 1, ROUNDS do
            local run = game.decode(bytes, "the level")
            local here = run.player:tile()
            removeMonsters(run.level)
            local tiles = lists.filter(run.level:floor(), function(tile)
                return tile:rangeTo(here) > 2
            end)
            table.sort(tiles, function(a, b)
                return a:rangeTo(here) < b:rangeTo(here)
            end)
            -- Rings of fire, water and gas, so that the water keeps the other two apart.
            for index = 1, count do
                local name = names[(index - 1) * 3 // count + 1]
                tiles[index]:pour(name, name == "fire" and 2 * turns or 40)
            end
            rounds[round] = wholeTurns(run, turns)
        end
        return function()
            table.remove(rounds)()
        end
    end)
    compare("elements-0-to-1000", cases, turns, 2)
end

-- Both runs end on the same level, and one has come to it through ten others.
function TestIdle.testKeptLevels()
    registry:add("place", "annexe", { side = true })
    local cases = lists.map({ 1, 10 }, function(hops)
        local run = GameRunner(1, "story")
        run:begin(DEPTH)
        run.player.sheet.maxHealth, run.player.sheet.health = FOR_EVER, FOR_EVER
        run.player.oil = FOR_EVER
        for hop = hops, 1, -1 do
            run:happen(function()
                run:travel({ place = "annexe", key = "annexe " .. hop })
            end)
        end
        run.kept = hops == 10 and run.kept or {}
        return wholeTurns(run, TURNS)
    end)
    compare("kept-levels-0-to-10", cases, TURNS, 1.2)
end

-- Simulates pairs of runs whose true difference is known, and counts how often it is covered.
local Comparison = require("games.dungeon.commands.comparing.Comparison")
local intervals = require("engine.base.intervals")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local random = require("engine.random")

TestIntervals = {}

local TRIALS = 2000

local function coverage(truth, estimate)
    local dice, covered = random.stream(1, "coverage"), 0
    for _ = 1, TRIALS do
        local interval = estimate(dice)
        covered = covered + (interval.low <= truth and truth <= interval.high and 1 or 0)
    end
    return covered / TRIALS
end

local function assertCovers(share, most, case)
    lu.assertTrue(0.93 <= share and share <= most, ("%s: %.3f"):format(case, share))
end

function TestIntervals.testAtNoChangeTangosIsMcNemarsTest()
    -- (b - c)^2 / (b + c) is 3.86 for the first and 3.77 for the second; the limit is 3.84.
    lu.assertTrue(intervals.ofPairedShares(15, 6, 100).low > 0)
    lu.assertTrue(intervals.ofPairedShares(10, 3, 100).low < 0)
    -- With no pair apart, its edge is z^2 / (n + z^2).
    lu.assertAlmostEquals(intervals.ofPairedShares(0, 0, 30).high, 3.8415 / 33.8415, 0.0002)
    lu.assertAlmostEquals(intervals.ofPairedShares(30, 0, 30).high, 1, 1e-9)
end

function TestIntervals.testChangesInWinsAreCovered()
    -- The number of pairs, the chances of a gain and a loss, and the most that may be covered.
    for _, case in ipairs({
        { 200, 0.25, 0.25, 0.975 },
        { 100, 0.05, 0.35, 0.975 },
        { 20, 0.3, 0.1, 0.985 },
        { 50, 0, 0.04, 1 },
        { 10, 0, 0.8, 1 },
    }) do
        local count, gain, loss, most = table.unpack(case)
        local share = coverage(gain - loss, function(dice)
            local gained, lost = 0, 0
            for _ = 1, count do
                local roll = dice:fraction()
                gained = gained + (roll < gain and 1 or 0)
                lost = lost + (roll >= 1 - loss and 1 or 0)
            end
            return intervals.ofPairedShares(gained, lost, count)
        end)
        assertCovers(share, most, table.concat(case, " "))
    end
end

function TestIntervals.testChangesInDepthAreCoveredEvenIfFewPairsDiffer()
    -- The number of pairs, the chance that one differs, the range of that, and the most covered.
    for _, case in ipairs({
        { 200, 1, -9, 9, 0.975 },
        { 100, 0.6, -8, 3, 0.98 },
        { 30, 0.05, -9, -7, 1 },
        { 100, 0.02, -9, -9, 1 },
        { 5, 0.8, -9, 2, 1 },
    }) do
        local count, chance, least, greatest, most = table.unpack(case)
        local share = coverage(chance * (least + greatest) / 2, function(dice)
            local changes = {}
            for index = 1, count do
                changes[index] = dice:chance(chance) and dice:between(least, greatest) or 0
            end
            return intervals.ofPairedMeans(changes, 9)
        end)
        assertCovers(share, most, table.concat(case, " "))
    end
end

function TestIntervals.testAmongManyCausesChanceSeldomFindsOne()
    local dice, trials, alarms = random.stream(1, "causes"), 80, 0
    local function death()
        local cause = "monster " .. dice:between(1, 20)
        return { result = "lost", depth = 1, turns = 1, causes = { cause }, picks = {} }
    end
    for _ = 1, trials do
        local pairs = {}
        for seed = 1, 200 do
            pairs[seed] = { seed = seed, without = death(), with = death() }
        end
        local found = lists.find(Comparison(pairs).causes, function(cause)
            return not cause.noise
        end)
        alarms = alarms + (found and 1 or 0)
    end
    -- Each at 95% by itself, they would raise about 50.
    lu.assertTrue(alarms <= 7, alarms)
end

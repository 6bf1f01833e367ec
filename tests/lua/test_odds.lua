local CombatRound = require("games.dungeon.rules.CombatRound")
local Scenario = require("games.dungeon.rules.run.Scenario")
local lu = require("luaunit")
local odds = require("games.dungeon.view.odds")
local random = require("engine.random")

local function duel(hers, its)
    local scenario = Scenario("@s", { s = "slime" })
    local player, monster = scenario.player, scenario:get("s")
    for fighter, figures in pairs({ [player] = hers, [monster] = its }) do
        local sheet = fighter.sheet
        sheet.health, sheet.strength, sheet.speed, sheet.armour = table.unpack(figures)
    end
    return player, monster
end

local function winsOnce(player, monster, dice)
    local health, attacker, defender = {}, player, monster
    health[player], health[monster] = player.sheet.health, monster.sheet.health
    while health[attacker] > 0 do
        local round = CombatRound(attacker, defender, dice)
        if dice:between(1, 100) <= round:hitChance() then
            health[defender] = health[defender] - round:rollDamage()
        end
        attacker, defender = defender, attacker
    end
    return attacker == monster
end

TestOdds = {}

function TestOdds.testWithOneHitEachTheFirstBlowCounts()
    local found = odds.of(duel({ 1, 4, 5, 0 }, { 1, 4, 5, 0 }))
    local hits = found.hers.chance / 100
    lu.assertAlmostEquals(found.winning, hits / (1 - (1 - hits) ^ 2), 1e-9)
end

function TestOdds.testTheyAgreeWithFightsPlayedByTheRules()
    local player, monster = duel({ 14, 7, 5, 2 }, { 17, 6, 7, 1 })
    local dice, fights, wins = random.stream(1, "odds"), 4000, 0
    for _ = 1, fights do
        wins = wins + (winsOnce(player, monster, dice) and 1 or 0)
    end
    local found = odds.of(player, monster)
    lu.assertAlmostEquals(found.winning, wins / fights, 0.025)
    lu.assertEquals({ found.hers.least, found.hers.most }, { 3, 7 })
    lu.assertEquals({ found.its.least, found.its.most }, { 1, 6 })
end

function TestOdds.testTheyKeepATemperSecretAndChangeNothing()
    local player, monster = duel({ 20, 4, 5, 0 }, { 9, 3, 4, 0 })
    monster:setStrategy("calm")
    local before, calm = player.run:hash(), odds.describe(monster)
    lu.assertEquals(player.run:hash(), before)
    monster:setStrategy("nasty")
    lu.assertEquals(odds.describe(monster), calm)
    lu.assertNil(odds.describe(player))
end

function TestOdds.testOnlyTheFirstBlowOnASleeperIsSureAndTriple()
    local player, monster = duel({ 20, 4, 5, 0 }, { 20, 5, 5, 0 })
    local awake = odds.of(player, monster)
    monster:addStatus("asleep", 900)
    local asleep = odds.of(player, monster)
    lu.assertEquals({ asleep.hers, asleep.its }, { awake.hers, awake.its })
    lu.assertTrue(asleep.winning > awake.winning and asleep.winning < 1)
    lu.assertStrContains(odds.describe(monster), "first blow cannot miss, for 6 to 12.")
    monster.sheet.health = 6
    lu.assertEquals({ odds.of(player, monster).winning, odds.of(player, monster).cost }, { 1, 0 })
end

function TestOdds.testAFastMonsterStrikesTwiceForEachOfHerMisses()
    local player, monster = duel({ 1, 4, 5, 0 }, { 1, 4, 5, 0 })
    monster.pace = function()
        return 200
    end
    local found = odds.of(player, monster)
    local misses = 1 - found.hers.chance / 100
    lu.assertAlmostEquals(found.winning, (1 - misses) / (1 - misses ^ 3), 1e-9)
end

function TestOdds.testOneThatNoBlowHurtsGetsNoForecast()
    local player, monster = duel({ 20, 4, 5, 0 }, { 9, 4, 5, 0 })
    monster.resistance = function()
        return 100
    end
    lu.assertNil(odds.of(player, monster).winning)
end

function TestOdds.testAGiantGetsItsBlowsButNoForecast()
    local _, monster = duel({ 20, 4, 5, 0 }, { 1000000, 1000000, 5, 0 })
    lu.assertStrContains(odds.describe(monster), "for 500000 to 1000000")
    lu.assertNotStrContains(odds.describe(monster), "wins")
end

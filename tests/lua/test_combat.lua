local CombatRound = require("games.dungeon.rules.CombatRound")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Scenario = require("games.dungeon.rules.run.Scenario")
local TextMode = require("games.dungeon.view.TextMode")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local numbers = require("games.dungeon.rules.numbers")
local plain = require("engine.state.plain")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local support = require("support")

local assertAt = support.assertAt

TestCombat = {}

local function duel()
    local scenario = Scenario("@a", { a = "ankle_biter" })
    local sheet = scenario:get("a").sheet
    sheet.health, sheet.maxHealth, sheet.strength, sheet.speed = 9, 9, 6, 5
    return scenario, scenario:get("a")
end

local function strike(scenario, attacker, defender, ...)
    local round = CombatRound(attacker, defender, support.dice(...))
    lists.extend(
        scenario.events,
        scenario.run:happen(function()
            round:play()
        end)
    )
end

function TestCombat.testAMonstersSheetIsRolledFromItsRanges()
    local scenario, seen = Scenario("@."), { health = {}, strength = {}, speed = {} }
    for _ = 1, 200 do
        local sheet = scenario.level:spawn("slime", scenario.level:tile(1, 0)).sheet
        for stat, values in pairs(seen) do
            values[sheet[stat]] = true
        end
    end
    local keys = require("engine.order").keys
    lu.assertEquals(keys(seen.health), { 4, 5, 6, 7 })
    lu.assertEquals(keys(seen.strength), { 2, 3, 4 })
    lu.assertEquals(keys(seen.speed), { 1, 2, 3 })
end

function TestCombat.testSpeedAgainstSpeedDecidesAHit()
    local scenario, biter = duel()
    for speed, chance in pairs({ [5] = 75, [7] = 85, [2] = 60, [50] = 95, [-50] = 50 }) do
        biter.sheet.speed, scenario.player.sheet.health = speed, 20
        strike(scenario, biter, scenario.player, chance + 1, 3, 0)
        lu.assertEquals(scenario.player.sheet.health, 20)
        strike(scenario, biter, scenario.player, chance, 3, 0)
        lu.assertEquals(scenario.player.sheet.health, 17)
    end
    biter.sheet.speed, scenario.player.sheet.speed = 5, 50
    lu.assertEquals(CombatRound(biter, scenario.player, support.dice()):hitChance(), 25)
end

function TestCombat.testStrengthDecidesTheDamage()
    local scenario, biter = duel()
    local stream = random.stream(1, "damage")
    for strength, expected in pairs({ [2] = { 1, 2 }, [6] = { 3, 6 }, [11] = { 6, 11 } }) do
        local least, most = math.maxinteger, 0
        biter.sheet.strength = strength
        for _ = 1, 100 do
            scenario.player.sheet.health = 20
            if CombatRound(biter, scenario.player, stream):play() then
                local lost = 20 - scenario.player.sheet.health
                least, most = math.min(least, lost), math.max(most, lost)
            end
        end
        lu.assertEquals({ least, most }, expected)
    end
end

function TestCombat.testARoundRollsOnlyTheStreamThatItIsGiven()
    local scenario, biter = duel()
    local function dice()
        return plain.encode(nil, { scenario.run.random, scenario.level.random, biter.random })
    end
    local before = dice()
    lu.assertEquals(CombatRound(biter, scenario.player, support.dice(1, 4, 0)):play(), 4)
    lu.assertEquals(dice(), before)
end

function TestCombat.testTheRoundIsToldWithTheMonstersVerbAndSound()
    local scenario, biter = duel()
    biter.spotted = true
    strike(scenario, biter, scenario.player, 1, 6, 0)
    strike(scenario, scenario.player, biter, 100)
    lu.assertEquals(scenario:said(), "The Ankle Biter nips Dot for 6.\nDot misses the Ankle Biter.")
    lu.assertEquals(scenario:eventsOf("sound")[1].sound, "bite")
end

function TestCombat.testAMonsterDiesWithTheSoundInItsEntry()
    registry:add("monster", "test_balloon", {
        name = "balloon",
        health = { 1, 1 },
        strength = { 1, 1 },
        speed = { 1, 1 },
        deathSound = "splash",
    })
    local scenario = Scenario("@b", { b = "test_balloon" })
    strike(scenario, scenario.player, scenario:get("b"), 1, 2, 0)
    lu.assertEquals(scenario:eventsOf("sound")[2].sound, "splash")
end

function TestCombat.testArmourAbsorbsButAHitAlwaysHurts()
    local scenario, biter = duel()
    scenario.player.inventory:wear(scenario.player.inventory:add("chain_mail"))
    strike(scenario, biter, scenario.player, 1, 6, 2)
    strike(scenario, biter, scenario.player, 1, 3, 5)
    lu.assertEquals(scenario.player.sheet.health, 15)
end

function TestCombat.testABeatenMonsterLeavesItsTile()
    local scenario, biter = duel()
    biter.sheet.health = 2
    strike(scenario, scenario.player, biter, 1, 2, 0)
    lu.assertFalse(biter:exists())
    lu.assertNil(scenario.level:tile(1, 0):find("monster"))
    lu.assertEquals(scenario.run.score.kills, 1)
end

TestDefeat = {}

local function fallToATroll(scenario)
    local troll = scenario:get("T")
    scenario.player.sheet.health = 1
    support.always(troll, support.Moves.towardPlayer)
    repeat
        scenario:play("wait")
    until scenario.run.score.defeats > 0
    troll:remove()
end

local TWO_ROOMS = [[
    ...#####
    ...222@T
    ...#####
]]

local function afterADefeat()
    local scenario = Scenario(TWO_ROOMS, { T = "troll" })
    scenario:connect(2, 1, "east", "door")
    scenario.player.gold = 41
    local fallen = scenario.player:tile()
    fallToATroll(scenario)
    return scenario, fallen
end

function TestDefeat.testDotWakesWithFullHealthAtTheCentreOfRoomOne()
    local player = afterADefeat().player
    assertAt(player, 1, 1)
    lu.assertEquals(player.sheet.health, 20)
end

function TestDefeat.testOnAGeneratedLevelSheWakesAtTheCentreOfRoomOneToo()
    local run = GameRunner(1, "story")
    run:begin()
    run.level.exit:moveEntity(run.player)
    run.player:hurt(20)
    local centre = run.level.rooms[1]:center()
    assertAt(run.player, centre.x, centre.y)
end

function TestDefeat.testSheWakesAsTheSameEntity()
    local scenario = Scenario(TWO_ROOMS, { T = "troll" })
    local player, handle = scenario.player, scenario.player.handle
    fallToATroll(scenario)
    lu.assertTrue(scenario.run.player == player and player.handle == handle)
    lu.assertEquals(#scenario.level:entities("player"), 1)
end

function TestDefeat.testTheTileWhereSheFellCanBeEnteredAgain()
    local scenario, fallen = afterADefeat()
    scenario:play("east", "east", "east", "east", "east")
    assertAt(scenario.player, fallen.x, fallen.y)
end

function TestDefeat.testRoomOneIsLitAsSheWakes()
    local scenario = Scenario(TWO_ROOMS, { T = "troll" })
    local fallen = scenario.player:tile()
    scenario.player:hurt(20) -- outside a turn, whose end would light the room anyway
    for _, tile in ipairs(scenario.level.rooms[1]:tiles()) do
        lu.assertTrue(tile:isLit())
    end
    lu.assertFalse(fallen:isLit())
end

function TestDefeat.testHalfHerGoldStaysWhereSheFell()
    local scenario, fallen = afterADefeat()
    lu.assertEquals(scenario.player.gold, 21)
    lu.assertNotNil(fallen:find("gold"))
    scenario:play("east", "east", "east", "east", "east")
    lu.assertEquals(scenario.player.gold, 41)
end

function TestDefeat.testSheWakesBesideTheCentreWhenItIsTaken()
    local scenario = Scenario(TWO_ROOMS, { T = "troll" })
    support.always(scenario.level:spawn("slime", scenario.level.start), support.Moves.stay)
    fallToATroll(scenario)
    lu.assertEquals(scenario.player:tile():rangeTo(scenario.level.start), 1)
end

function TestDefeat.testADefeatCountsAgainstTheScore()
    local scenario = Scenario(TWO_ROOMS, { T = "troll" })
    scenario.run.score.kills = 100
    fallToATroll(scenario)
    lu.assertEquals(scenario.run.score:total(), 350)
end

function TestDefeat.testStoryModeIsTheDefault()
    support.withFolder(function(dataDir)
        local screen <close> = assert(io.tmpfile())
        io.output(screen)
        local _, game = pcall(TextMode.open, { dataDir = dataDir, seed = 1 })
        io.output(io.stdout)
        game:close()
        lu.assertEquals(game.session.run.mode, "story")
    end)
end

function TestDefeat.testInIronModeTheRunEnds()
    local scenario = Scenario(TWO_ROOMS, { T = "troll" })
    scenario.run.mode = "iron"
    fallToATroll(scenario)
    lu.assertEquals({ scenario.run.result, scenario.run.words.cause }, { "lost", "the Troll" })
    local turn = scenario.run.turn
    scenario:play("west")
    lu.assertEquals(scenario.run.turn, turn)
end

TestRest = {}

function TestRest.testWaitingHealsAndWalkingDoesNot()
    local scenario = Scenario("@.")
    scenario.player.sheet.health = 10
    scenario:play("east", "west", "east", "west")
    lu.assertEquals(scenario.player.sheet.health, 10)
    scenario:play("wait", "wait", "wait", "wait")
    lu.assertEquals(scenario.player.sheet.health, 12)
    lu.assertStrContains(support.pursue(scenario, "rest"), "fully rested")
    lu.assertEquals(scenario.player.sheet.health, 20)
end

function TestRest.testRestingCanDrawAHunterFromTheDark()
    support.withNumber("restHunterChance", 100, function()
        local scenario = Scenario("@" .. ("."):rep(20))
        scenario.player.sheet.health = 19
        scenario:play("wait", "wait")
        local hunters = scenario.level:entities("monster")
        lu.assertEquals(#hunters, 1)
        lu.assertEquals({ hunters[1].strategy, hunters[1]:isLit() }, { "tracking", false })
    end)
end

local function sheetAtTheBottom()
    local scenario = Scenario("@.")
    for depth = 1, 10 do
        scenario.run:emit({ type = "arrived", depth = depth })
    end
    local sheet = scenario.player.sheet
    return { sheet.maxHealth - numbers.playerHealth, sheet.strength, sheet.speed }
end

function TestRest.testDotGrowsStrongerOnTheWayDown()
    local usual, health = sheetAtTheBottom(), 9 * numbers.healthPerDepth
    numbers.depthsPerStrength, numbers.depthsPerSpeed = 2, 3
    local tuned = sheetAtTheBottom()
    numbers.depthsPerStrength, numbers.depthsPerSpeed = 0, 0
    lu.assertEquals({ usual, tuned }, { { health, 4, 5 }, { health, 9, 8 } })
end

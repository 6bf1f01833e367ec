-- Each boss's trick, and what holds for all of them.
local Scenario = require("games.dungeon.rules.run.Scenario")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local sparring = require("sparring")
local stage = require("stage")
local support = require("support")

local LEGEND = {
    O = "ogre_cook",
    U = "soup_pot",
    M = "moth_duchess",
    i = "great_candle",
    R = "rat_king",
    c = "cheese_board",
    D = "old_dragon",
    P = "pump",
    V = "diva",
    A = "great_bell",
    K = "frost_knight",
    ["&"] = "stove",
    W = "warden",
    Y = "night_brazier",
}
local FIXTURES = { O = "U", M = "i", R = "c", D = "P", V = "A", K = "&", W = "Y" }
local DEPTHS = { O = 3, M = 3, R = 6, D = 6, V = 9, K = 9, W = 10 }
local PLENTY = 2000

---The boss has said its piece. The hero has health to spare, and no oil, which no trick needs.
local function arena(picture, depth)
    local scenario = Scenario(picture, LEGEND, { depth = depth or 3 })
    local player = scenario.player
    player.sheet.health, player.sheet.maxHealth, player.oil = PLENTY, PLENTY, 0
    scenario:play("wait")
    return scenario, scenario.level:entities("boss")[1], player
end

local function waitUntil(scenario, isSo)
    for _ = 1, 40 do
        if isSo() then
            return
        end
        scenario:play("wait")
    end
    lu.fail("it never came to that:\n" .. scenario:picture())
end

local function waitForStatus(scenario, boss, status)
    waitUntil(scenario, function()
        return boss:hasStatus(status)
    end)
end

local function waitForMarks(scenario, boss)
    waitUntil(scenario, function()
        return boss.threat
    end)
end

local function put(scenario, entity, x, y)
    scenario.level:tile(x, y):moveEntity(entity)
end

TestCook = {}

function TestCook.testHeLeansOverThePotAndOnlyAScaldOutlastsTheTaste()
    local scenario, cook, player = arena(".....\nUO..@\n.....")
    cook:hurt(10)
    waitForStatus(scenario, cook, "tasting")
    lu.assertEquals(stage.lossOf(cook), 0)
    local pot, spot = scenario:get("U"):tile(), cook:tile()
    put(scenario, cook, pot.x + 1, pot.y)
    put(scenario, player, pot.x + 2, pot.y)
    lu.assertEquals(spot:rangeTo(pot), 1)
    scenario:play("shove west")
    lu.assertTrue(cook:hasStatus("exposed"))
    cook:hurt(5)
    waitForStatus(scenario, cook, "tasting")
    lu.assertEquals(stage.lossOf(cook), math.ceil(cook.sheet.maxHealth / 4))
    lu.assertFalse(cook:hasStatus("braced"))
end

function TestCook.testHisLadleCanPutHerInTheSoup()
    local scenario, cook = arena("U@O")
    waitForMarks(scenario, cook)
    scenario:play("wait")
    lu.assertStrContains(scenario:said(), "from the soup")
end

function TestCook.testHisLadleShovesAndHisSoupLeavesAPuddle()
    local near, cook, player = sparring.facing("ogre_cook", "..@m")
    sparring.waitForMarks(near, cook)
    near:play("wait")
    support.assertAt(player, 1, 0)
    local far = sparring.facing("ogre_cook", ".@..2m")
    far:connect(3, 0, "east", "open")
    sparring.waitForMarks(far, far:get("m"))
    far:play("wait")
    lu.assertEquals(stage.trace(far, "water"), "xxx...")
end

TestDuchess = {}

local WARDROBE = "i@......\n........\n.......M"

function TestDuchess.testSheFliesIntoACandleOnlyWhileTheHeroIsInTheDark()
    for _, case in ipairs({
        { lamp = "shuttered", x = 3, isSinged = true },
        { lamp = "shuttered", x = 2, isSinged = false },
        { lamp = "low", x = 3, isSinged = false },
    }) do
        local scenario, moth, player = arena(WARDROBE)
        player.lamp, player.oil = case.lamp, 100
        scenario:play("west")
        for _ = 1, 10 do
            if not scenario.level:tile(case.x, 2):find("monster") then
                put(scenario, player, case.x, 2)
            end
            scenario:play("wait")
        end
        lu.assertEquals(stage.lossOf(moth) > 0, case.isSinged, case.lamp .. case.x)
    end
end

function TestDuchess.testHerGustBlowsOutACandle()
    local scenario, moth = arena("i@..M")
    scenario:play("west")
    moth:threaten({ scenario:get("i"):tile() })
    scenario:play("wait")
    lu.assertStrContains(scenario:said(), "puts out the great candle")
    lu.assertNil(scenario:get("i").sprite)
end

TestRatKing = {}

function TestRatKing.testACheeseUnseatsHimAndAnotherIsServed()
    local scenario, king = arena("@c.....R", 6)
    scenario:play("shove east")
    lu.assertTrue(king:hasStatus("exposed") and not king:hasStatus("enthroned"))
    lu.assertEquals(4 * stage.lossOf(king), king.sheet.maxHealth)
    lu.assertEquals(scenario.level:entities("cheese"), {})
    waitUntil(scenario, function()
        for _, rat in ipairs(scenario.level:entities("court_rat")) do
            rat:remove()
        end
        return scenario:get("c"):tile():find("cheese")
    end)
end

function TestRatKing.testTheSeniorCourtierTakesTheCheeseForHim()
    local scenario, king = arena("@c.....R\n........", 6)
    waitUntil(scenario, function()
        return scenario.level:tile(5, 1):find("court_rat")
            or scenario.level:tile(6, 1):find("court_rat")
    end)
    scenario:play("shove east")
    lu.assertEquals(stage.lossOf(king), 0)
    lu.assertStrContains(scenario:said(), "from the cheese")
end

TestDragon = {}

local PUMP_ROOM = ".........\nP@......D\n........."

function TestDragon.testHeKeepsOffUntilHeIsOutOfPuffAndThenThePumpQuenchesHim()
    local scenario, dragon, player = arena(PUMP_ROOM, 6)
    waitForStatus(scenario, dragon, "winded")
    lu.assertTrue(dragon:rangeTo(player) > 4)
    waitUntil(scenario, function()
        return dragon:rangeTo(player) == 1
    end)
    scenario:play("west")
    lu.assertTrue(dragon:hasStatus("exposed"))
end

function TestDragon.testAPumpThatIsWorkedTooSoonIsWastedButRefills()
    local scenario, dragon = arena(PUMP_ROOM, 6)
    scenario:play("west", "west")
    lu.assertStrContains(scenario:said(), "only coughs")
    waitUntil(scenario, function()
        return not scenario:get("P").sprite
    end)
    lu.assertEquals(stage.lossOf(dragon), 0)
end

function TestDragon.testAnyOtherWaterWillDo()
    local scenario, dragon = arena(PUMP_ROOM, 6)
    dragon:tile():pour("water")
    scenario:play("wait")
    lu.assertTrue(dragon:hasStatus("exposed"))
end

TestDiva = {}

local MUSIC_ROOM = ".......\n@..#.AV\n......."

local function drawingBreath()
    local scenario, diva, player = arena(".......\n.....AV\n@..#...\n.......", 9)
    put(scenario, player, 0, 3)
    waitForStatus(scenario, diva, "drawing_breath")
    for _, shade in ipairs(scenario.level:entities("shade")) do
        shade:remove()
    end
    player.sheet.health = PLENTY
    return scenario, diva, player
end

function TestDiva.testTheBellSpoilsTheHighNote()
    local scenario, diva, player = drawingBreath()
    put(scenario, player, 5, 1)
    scenario:play("north")
    lu.assertTrue(diva:hasStatus("exposed"))
end

function TestDiva.testRungAtAnyOtherTimeItDoesNothing()
    local scenario, diva, player = arena(MUSIC_ROOM, 9)
    put(scenario, player, 4, 1)
    scenario:play("east")
    lu.assertStrContains(scenario:said(), "BONG")
    lu.assertEquals(stage.lossOf(diva), 0)
end

function TestDiva.testTheHighNoteHitsAllButThoseBehindAPillar()
    for y, isHit in pairs({ [1] = false, [3] = true }) do
        local scenario, diva, player = drawingBreath()
        put(scenario, diva, 4, 1)
        put(scenario, player, 2, y)
        waitForMarks(scenario, diva)
        scenario:play("wait")
        lu.assertEquals(player.sheet.health < PLENTY, isHit, y)
    end
end

TestKnight = {}

function TestKnight.testHeChargesOnIntoAStoveIfSheStepsAside()
    local scenario, knight, player = arena(".......\n&.@...K", 9)
    waitForMarks(scenario, knight)
    scenario:play("north")
    lu.assertEquals({ knight:tile().x, knight:hasStatus("exposed") }, { 1, true })
    lu.assertEquals({ scenario:get("&").sprite, stage.lossOf(player) }, { "stove_out", 0 })
end

function TestKnight.testASquireInTheWaySparesHim()
    local scenario, knight = arena(".......\n&.@...K", 9)
    waitForMarks(scenario, knight)
    local squire = scenario.level:spawn("snow_squire", scenario.level:tile(4, 0))
    scenario:play("north")
    lu.assertEquals({ squire:exists(), stage.lossOf(knight) }, { false, 0 })
end

TestWarden = {}

function TestWarden.testTheLastBrazierExposesHimAndThenHePutsThemAllOut()
    local scenario, warden = arena("Y@Y\n...\n...\n...\n..W", 10)
    scenario:play("west")
    lu.assertTrue(warden:hasStatus("shrouded"))
    scenario:play("east")
    lu.assertTrue(warden:hasStatus("exposed") and not warden:hasStatus("shrouded"))
    waitForStatus(scenario, scenario.player, "dimmed")
    lu.assertTrue(warden:hasStatus("shrouded"))
    lu.assertEquals(scenario:get("Y"):glow(), 1)
end

TestEveryBoss = {}

local function eachBoss(check)
    for symbol, fixture in pairs(FIXTURES) do
        local picture = ("......%s.\n........\n@...%s...\n........"):format(fixture, symbol)
        check(arena(picture, DEPTHS[symbol]))
    end
end

function TestEveryBoss.testAStackOfDartsDoesNotBeatIt()
    eachBoss(function(scenario, boss, player)
        player:receive("dart", 30)
        scenario.level:reveal()
        for _ = 1, 45 do
            local tile = boss:tile()
            local throw = ("throw dart %d %d"):format(tile.x, tile.y)
            scenario:play(boss:rangeTo(player) > 5 and player:wayToward({ tile }, true) or throw)
            lu.assertTrue(boss:exists(), boss.kind)
        end
        lu.assertTrue(select(2, scenario:said():gsub("from the dart", "")) >= 15, boss.kind)
    end)
end

function TestEveryBoss.testStandingAndTradingBlowsLoses()
    eachBoss(function(scenario, boss, player)
        player.sheet.health, player.sheet.maxHealth = 50, 50
        player.sheet.strength = 2 + boss.sheet.strength
        for _ = 1, 80 do
            if boss:exists() and scenario.run.score.defeats == 0 then
                scenario:play(player:wayToward({ boss:tile() }, true) or "wait")
            end
        end
        lu.assertEquals(scenario.run.score.defeats, 1, boss.kind)
    end)
end

function TestEveryBoss.testNoneCanBeSnipedFromTheDark()
    for symbol in pairs(FIXTURES) do
        local kind = LEGEND[symbol]
        local scenario, boss, player = sparring.facing(kind, "@2222.m", {}, { unaware = true })
        scenario:connect(0, 0, "east", "open")
        scenario:connect(4, 0, "east", "open")
        player:receive("shadow_cloak")
        player.lamp = "shuttered"
        sparring.waitForMarks(scenario, boss)
        lu.assertNotNil(lists.indexOf(player:threatenedTiles(), player:tile()), kind)
    end
end

function TestEveryBoss.testNoneSleepsOrIsShovedTwiceRunning()
    for symbol in pairs(FIXTURES) do
        local kind = LEGEND[symbol]
        local scenario, boss, player = sparring.facing(kind, "@m")
        player:receive("scroll_lullaby")
        scenario:play("use 1", "shove east")
        lu.assertEquals({ boss:hasStatus("asleep"), boss:hasStatus("stunned") }, { false, true })
        lu.assertStrContains(scenario:said(), "only yawns")
        lu.assertTrue(boss.statuses.braced.turns >= 10, kind)
    end
end

function TestEveryBoss.testWithNoArenaItHasNoGuard()
    for symbol in pairs(FIXTURES) do
        local _, boss = arena("@.." .. symbol)
        lu.assertEquals(boss:stat("armour"), boss.sheet.armour, boss.kind)
    end
end

function TestEveryBoss.testADefeatHealsItAndResetsItsArena()
    local scenario, king, player = arena("@c.....R\n........", 6)
    scenario:play("shove east", "south")
    waitUntil(scenario, function()
        return scenario.level:entities("court_rat")[1]
    end)
    player:hurt(PLENTY)
    put(scenario, player, 0, 0)
    scenario:play("wait")
    lu.assertEquals({ stage.lossOf(king), king:tile().y }, { 0, 1 })
    lu.assertEquals(scenario.level:entities("court_rat"), {})
    lu.assertNil(scenario:get("c").sprite)
    lu.assertTrue(king:hasStatus("enthroned"))
end

local lists = require("engine.base.lists")
local lu = require("luaunit")
local stage = require("stage")
local support = require("support")

local UNAWARE, lossOf = { unaware = true }, stage.lossOf

stage.addMonster("blind", { sight = 0, hearing = 5, strategy = "still" })
stage.addMonster("sniffer", { scent = 4, strategy = "still" })
stage.addMonster("quick", { pace = 200 })
stage.addMonster("slow", { pace = 50 })
stage.addMonster(
    "salamander",
    { strategy = "still", resists = { fire = 100, blow = 50, shove = -100 } }
)

TestSenses = {}

function TestSenses.testAScenariosMonstersStartAwareUnlessItAsks()
    lu.assertEquals(stage.of("@2d"):get("d").awareness, "aware")
    lu.assertEquals(stage.of("@2d", UNAWARE):get("d").awareness, "wandering")
end

local function farthestNoticed(setting, prepare)
    for range = 12, 1, -1 do
        local scenario = stage.of("@" .. ("."):rep(range - 1) .. "d", UNAWARE)
        scenario.player.lamp = setting
        if prepare then
            prepare(scenario)
        end
        stage.wait(scenario, 25)
        if scenario:get("d").awareness == "aware" then
            return range
        end
    end
end

function TestSenses.testTheLampGivesHerAway()
    lu.assertEquals(lists.map({ "bright", "low", "shuttered" }, farthestNoticed), { 10, 7, 2 })
end

function TestSenses.testAnotherLightShowsHerWhateverHerLampDoes()
    local range = farthestNoticed("shuttered", function(scenario)
        scenario.level:spawn("bones", scenario.player:tile()):setLight(1)
    end)
    lu.assertEquals(range, 10)
end

function TestSenses.testWhatHidesAMonsterFromHerHidesHerFromIt()
    for _, picture in ipairs({ "@.2d", "@.#d", "@.*.d" }) do
        local scenario = stage.of(picture, UNAWARE)
        scenario:play("wait")
        lu.assertEquals(scenario.player:monstersInSight(), {}, picture)
        lu.assertEquals(scenario:get("d").awareness, "wandering", picture)
    end
end

function TestSenses.testNoticingTakesAnActionAndThenItsStrategyApplies()
    local scenario = stage.of("@...b", UNAWARE)
    scenario:play("wait")
    scenario:assertPicture("@...b")
    scenario:play("wait", "wait")
    scenario:assertPicture("@.b..")
end

function TestSenses.testAnUnawareMonsterDoesNotComeForHer()
    local scenario = stage.of("@....\n####.\nb....", UNAWARE)
    scenario:play("wait")
    lu.assertEquals(scenario:eventsOf("decided")[1].move, "random")
end

function TestSenses.testItHuntsWhereItLastKnewHerAndThenGivesUp()
    local scenario = stage.of("b....@#22")
    local brute = scenario:get("b")
    scenario:play("wait")
    scenario.level:tile(8, 0):moveEntity(scenario.player)
    stage.wait(scenario, 4)
    lu.assertEquals({ brute.awareness, brute:tile().x }, { "searching", 5 })
    stage.wait(scenario, 10)
    lu.assertEquals(brute.awareness, "wandering")
end

function TestSenses.testNoiseGoesRoundWallsAndNotThroughThem()
    local picture = "@#.\n.#d\n..."
    for loudness, hears in pairs({ [5] = false, [6] = true }) do
        local scenario = stage.of(picture, UNAWARE)
        scenario.player:tile():noise(loudness)
        lu.assertEquals(scenario:get("d").awareness == "searching", hears)
    end
    local walled = stage.of("@2d", UNAWARE)
    walled.player:tile():noise(30)
    lu.assertEquals(walled:eventsOf("heard"), {})
end

function TestSenses.testAFightDrawsThoseWhoHearIt()
    local scenario = stage.of("d@.\n##.\n.b.", UNAWARE)
    scenario:get("d").awareness = "aware"
    scenario:play("west")
    lu.assertNotEquals(scenario:get("b").awareness, "wandering")
    lu.assertIs(scenario:eventsOf("heard")[1].entity, scenario:get("b"))
end

function TestSenses.testALoudNoiseWakesASleeper()
    local scenario = stage.of("@....d")
    scenario:get("d"):addStatus("asleep", 1000000)
    scenario.player:tile():noise(16)
    lu.assertFalse(scenario:get("d"):hasStatus("asleep"))
    lu.assertEquals(scenario:get("d").awareness, "searching")
end

function TestSenses.testTheBlindHearAndTheKeenNosedSmell()
    local scenario = stage.of("@......m", UNAWARE, { m = "blind" })
    stage.wait(scenario, 3)
    lu.assertEquals(scenario:get("m").awareness, "wandering")
    scenario:play("east")
    lu.assertIs(scenario:get("m").lastKnown, scenario.player:tile())
    local smelt = stage.of("@.2s", UNAWARE, { s = "sniffer" })
    smelt:play("wait")
    lu.assertEquals(smelt:get("s").awareness, "aware")
end

function TestSenses.testABlowOnTheUnawareAlwaysLandsAndDoesTriple()
    local scenario = stage.of("@d", UNAWARE)
    scenario:roll(100, "high", 0, 1, "high", 0)
    scenario:play("east")
    lu.assertEquals(lossOf(scenario:get("d")), 12)
    scenario:play("east")
    lu.assertEquals(lossOf(scenario:get("d")), 16)
end

function TestSenses.testABlowOnTheStunnedAlwaysLandsAndOthersRoll()
    local scenario = stage.of("@d")
    scenario:roll(100, 100, "high", 0)
    scenario:play("east")
    lu.assertEquals(lossOf(scenario:get("d")), 0)
    scenario:get("d"):addStatus("stunned", 1)
    scenario:play("east")
    lu.assertEquals(lossOf(scenario:get("d")), 4)
end

function TestSenses.testADoorCanBeShutOnABeastAndOpenedAgain()
    for _, kind in ipairs({ "door", "locked_door" }) do
        local scenario = stage.of("b...@22")
        scenario:connect(4, 0, "east", kind)
        scenario.player.inventory:add("key")
        scenario:play("east", "shut west")
        lu.assertEquals(scenario.player:monstersInSight(), {})
        stage.wait(scenario, 40)
        lu.assertTrue(scenario:get("b"):tile().x <= 4)
        scenario.level:tile(0, 0):moveEntity(scenario:get("b"))
        scenario:play("shut west", "west")
        lu.assertEquals(scenario.player:tile().x, 4)
        lu.assertStrContains(scenario:said(), "no open door")
    end
end

function TestSenses.testSleepersAndFarWanderersTakeNoTurns()
    local scenario = stage.of("@2d" .. ("2"):rep(15) .. "b22", UNAWARE)
    scenario:get("d"):addStatus("asleep", 1000000)
    scenario:play("wait")
    local sleep, decisions = scenario:get("d").statuses.asleep.turns, #scenario:eventsOf("decided")
    stage.wait(scenario, 5)
    lu.assertEquals(scenario:get("d").statuses.asleep.turns, sleep)
    lu.assertEquals(#scenario:eventsOf("decided"), decisions)
end

function TestSenses.testAFarMonsterOnAnErrandFinishesIt()
    local scenario = stage.of("@2" .. ("2"):rep(15) .. "b22222", UNAWARE)
    local goal = scenario.level:tile(22, 0)
    support.always(
        scenario:get("b"),
        support.Moves.towardTile(require("engine.mods.facade").show(goal))
    )
    stage.wait(scenario, 6)
    lu.assertIs(scenario:get("b"):tile(), goal)
end

TestPace = {}

function TestPace.testMonstersCanBeFasterOrSlower()
    local pictures = { quick = "@m........", brute = "@....m....", slow = "@......m.." }
    for kind, picture in pairs(pictures) do
        local scenario = stage.of("@........m", nil, { m = kind })
        stage.wait(scenario, 4)
        scenario:assertPicture(picture)
    end
end

function TestPace.testMarkingCellsEndsAQuickMonstersTurn()
    local scenario, actions = stage.of("@.m", nil, { m = "quick" }), 0
    support.always(
        scenario:get("m"),
        support.Moves.custom("mark", function(monster)
            actions = actions + 1
            monster:threaten({ monster.run.player:tile() })
        end)
    )
    scenario:play("wait")
    lu.assertEquals(actions, 1)
end

function TestPace.testTheHeroCanBeToo()
    local registry = require("games.dungeon.rules.registry")
    for pace, turns in pairs({ [100] = 2, [-50] = 8 }) do
        registry:add("status", "paced" .. turns, { name = "Paced", bonus = { pace = pace } })
        local scenario = stage.of("@....")
        scenario.player:addStatus("paced" .. turns, 99)
        scenario:play("east", "east", "east", "east")
        lu.assertEquals(scenario.run.turn, turns)
    end
end

TestDamage = {}

function TestDamage.testItHasASourceAndATypeAndMayBeResisted()
    local scenario = stage.of("@s", nil, { s = "salamander" })
    local salamander = scenario:get("s")
    salamander:hurt(9, "fire", "fire")
    scenario:roll("low", "high", 0)
    scenario:play("east", "shove east")
    local told = lists.map(scenario:eventsOf("hurt"), function(event)
        return { event.damageType, event.amount, event.source == scenario.player }
    end)
    lu.assertEquals(told, { { "blow", 2, true }, { "shove", 6, true } })
end

function TestDamage.testAnOlderModsDamageHasALineThatItsTestsDoNotSee()
    local scenario, scope = stage.of("@"), require("engine.mods.scope")
    scope.within({ author = { api = 1, side = scope.MODS } }, function()
        require("engine.mods.facade").show(scenario.player):hurt(3, "a rake", "ignored", {})
    end)
    lu.assertEquals(scenario:said(), "")
    lu.assertEquals(scenario.events[1].text, "Dot takes 3 from a rake.")
end

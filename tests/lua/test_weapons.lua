-- The shape of each weapon, and what each aimed tool does.
local lu = require("luaunit")
local outfit = require("outfit")
local stage = require("stage")

local with, losses, blowsBy = outfit.with, outfit.losses, outfit.blowsBy

TestWeapons = {}

function TestWeapons.testTheSwordCleavesBesideItsTargetAndHerButNotBehind()
    local legend = { f = "dummy", h = "dummy" }
    local scenario = with("sword", "..e\nh@d\n.f.", { legend = legend })
    scenario:roll("low", 4, 0, "low", 5, 0, "low", 6, 0)
    scenario:play("east")
    lu.assertEquals(losses(scenario, "defh"), { 4, 5, 6, 0 })
end

function TestWeapons.testNoShapeReachesThroughAWall()
    for _, weapon in ipairs({ "sword", "spear" }) do
        local scenario, player = with(weapon, ".2.\n@d2")
        scenario.level:spawn("dummy", scenario.level:tile(1, 1))
        scenario.level:spawn("dummy", scenario.level:tile(2, 0))
        scenario:play("east")
        lu.assertEquals(blowsBy(scenario, player), 1, weapon)
    end
end

function TestWeapons.testTheHammerWindsUpAndThenCannotMissThreeCells()
    local scenario, player = with("war_hammer", ".e\n@d\n.f", { legend = { f = "dummy" } })
    scenario:play("east")
    lu.assertEquals(blowsBy(scenario, player), 0)
    scenario:roll("high", 4, 0, "high", 4, 0, "high", 4, 0)
    scenario:play("east", "east")
    lu.assertEquals(losses(scenario, "def"), { 8, 8, 8 })
end

function TestWeapons.testWaitingWindsTheHammerUpOnlyWithAFoeInSight()
    local alone, bored = with("war_hammer", "@..")
    local watched, ready = with("war_hammer", "@.d")
    alone:play("wait")
    watched:play("wait")
    lu.assertEquals({ bored:hasStatus("wound_up"), ready:hasStatus("wound_up") }, { false, true })
end

function TestWeapons.testTheDaggerCutsOnComingAlongsideAndNotOnLeaving()
    local scenario, player = with("dagger", ".d.\n@..")
    scenario:play("east")
    lu.assertEquals(blowsBy(scenario, player), 1)
    scenario:play("east")
    lu.assertEquals(blowsBy(scenario, player), 1)
end

function TestWeapons.testTheDaggerCutsWhomSheSidestepsAndSparesSleepers()
    local scenario, player = with("dagger", "de\n@.")
    scenario:get("d"):threaten({ player:tile() })
    scenario:get("e"):addStatus("asleep", 9)
    scenario:play("east")
    local blows = scenario:eventsOf("attacked")
    lu.assertEquals({ #blows, blows[1].defender }, { 1, scenario:get("d") })
end

function TestWeapons.testTheSpearGoesThroughAndDoesNotLungeWhenSheIsShoved()
    local scenario, player = with("spear", "@.de")
    player:shove(player:tile():neighbor("east"))
    lu.assertEquals(blowsBy(scenario, player), 0)
    scenario:play("east")
    lu.assertEquals(blowsBy(scenario, player), 2)
end

function TestWeapons.testTheWhipDragsAFoeOverSpikesAndItArrivesDizzy()
    local scenario, player = with("whip", "@.^b")
    scenario:roll("high")
    scenario:play("ability whip east")
    scenario:assertPicture("@b^.")
    lu.assertTrue(stage.lossOf(scenario:get("b")) > 0)
    lu.assertEquals({ blowsBy(scenario, player), blowsBy(scenario, scenario:get("b")) }, { 1, 0 })
end

function TestWeapons.testTheWhipNeedsAStraightLine()
    local scenario = with("whip", "..d\n@..")
    scenario:play("ability whip 2 1")
    lu.assertEquals(scenario.run.turn, 0)
end

function TestWeapons.testTheStaffVaultsOnlyOntoSafeFloor()
    for picture, x in pairs({ ["@d."] = 2, ["@d^"] = 0, ["@dO"] = 0, ["@de"] = 0, ["@d2"] = 0 }) do
        local scenario, player = with("quarterstaff", picture)
        scenario:play("east")
        lu.assertEquals(player:tile().x, x, picture)
    end
end

function TestWeapons.testTheSlingIsBetterFromAfarAndFightUsesIt()
    local far, near = with("sling", "@...d"), with("sling", "@d")
    for _, scenario in ipairs({ far, near }) do
        scenario:roll("low", 6, 0)
        scenario:play("attack")
    end
    lu.assertEquals({ losses(far, "d"), losses(near, "d") }, { { 6 }, { 4 } })
end

function TestWeapons.testTheAxeFinishesTheWeakAndBitesOnAMiss()
    local scenario = with("headsmans_axe", "@d")
    scenario:get("d").sheet.health = 20
    scenario:roll("high", "low", 4, 0)
    scenario:play("east")
    lu.assertEquals(losses(scenario, "@"), { 2 })
    scenario:play("east")
    scenario:assertPicture("@.")
end

function TestWeapons.testTheKnifeDrinksMoreWhenEnchanted()
    local scenario, player = with("thirsty_knife", "@d")
    player.sheet.health, player.inventory:find("thirsty_knife").enchantment = 10, 2
    scenario:roll("low")
    scenario:play("east")
    lu.assertEquals(player.sheet.health, 12)
end

TestAimedTools = {}

function TestAimedTools.testTheBellowsShoveAWholeLineAndThenMustRecharge()
    local scenario = with("bellows", "@ee...")
    scenario:play("ability bellows east", "ability bellows east")
    scenario:assertPicture("@.ee..")
    lu.assertEquals(scenario.run.turn, 1)
end

function TestAimedTools.testTheBellowsMakeAJetOfAFlameAndBlowGasAway()
    local scenario = with("bellows", "@.....")
    scenario.level:tile(2, 0):pour("fire")
    scenario:play("ability bellows east")
    lu.assertEquals(stage.trace(scenario, "fire"), "..xxx.")
    scenario = with("bellows", "@g....")
    scenario:play("ability bellows east")
    lu.assertEquals(stage.trace(scenario, "marsh_gas"), "....x.")
end

function TestAimedTools.testTheHookDragsAMonsterIntoAPit()
    local scenario = with("hook", "@.O.d")
    scenario:play("ability hook east")
    scenario:assertPicture("@.O..")
end

function TestAimedTools.testTheHookHaulsHerOverAPitOnlyIfSheCouldWalkBack()
    for picture, x in pairs({ ["....\n@.O."] = 3, ["@.O."] = 0 }) do
        local scenario, player = with("hook", picture)
        scenario:play("ability hook 3 0")
        lu.assertEquals(player:tile().x, x, picture)
    end
end

function TestAimedTools.testTheMirrorSwapsWithAnyoneWhoCanBeMoved()
    local scenario, player = with("mirror", "..b\n@.e")
    scenario:get("e"):addStatus("braced", 9)
    scenario:play("ability mirror 2 0", "ability mirror 1 0")
    lu.assertEquals(player:turnsUntil("mirror"), 0)
    scenario:play("ability mirror 2 1")
    lu.assertEquals(
        { player:tile().x, player:tile().y, scenario:get("b"):tile().x < 2 },
        { 2, 1, true }
    )
end

function TestAimedTools.testTheCanCancelsAMarkedBlowAndLeavesWaterForTheFork()
    local scenario, player = with("watering_can tuning_fork", "@..de")
    scenario:get("d"):threaten({ player:tile() })
    scenario:play("ability watering_can 3 0")
    lu.assertNil(scenario:get("d").threat)
    scenario:play("ability tuning_fork 2 0")
    lu.assertEquals(losses(scenario, "@de"), { 0, 5, 5 })
end

function TestAimedTools.testTheGlassNeedsABrightLamp()
    local scenario = with("burning_glass", "@..d")
    scenario:play("lamp low", "ability burning_glass 3 0")
    lu.assertFalse(scenario:get("d"):hasStatus("burning"))
    scenario:play("lamp bright", "ability burning_glass 3 0")
    lu.assertTrue(scenario:get("d"):hasStatus("burning"))
end

function TestAimedTools.testAnEnchantmentHurriesOnlyItsOwnTool()
    local scenario, player = with("bellows tuning_fork", "@...")
    player.inventory:find("bellows").enchantment = 2
    scenario:play("ability bellows east")
    lu.assertEquals(player:turnsUntil("bellows"), 8)
    scenario:play("ability tuning_fork east")
    lu.assertEquals(player:turnsUntil("tuning_fork"), 24)
end

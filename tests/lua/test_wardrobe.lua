-- The rule that each piece of worn gear changes, and what jars and other supplies do.
local lists = require("engine.base.lists")
local lu = require("luaunit")
local outfit = require("outfit")
local stage = require("stage")

local with, losses = outfit.with, outfit.losses

local function strikeHer(scenario, symbol, damage)
    scenario.player:hurt(damage or 2, "a test", "blow", scenario:get(symbol))
end

TestWardrobe = {}

function TestWardrobe.testChainMailLetsNothingTakeOverAThird()
    local scenario = with("chain_mail", "@d")
    strikeHer(scenario, "d", 80)
    lu.assertEquals(losses(scenario, "@"), { outfit.HEALTH // 3 })
end

function TestWardrobe.testTheSalamanderCoatBurnsOthersAndNotHer()
    local scenario, player = with("salamander_coat", "@d")
    player:addStatus("burning", 5)
    scenario:play("wait", "wait")
    lu.assertEquals(losses(scenario, "@d"), { 0, 2 })
end

function TestWardrobe.testEelskinMakesAPuddleAndThenThunders()
    local scenario = with("eelskin", "@d")
    for _, loss in ipairs({ 0, 3 }) do
        strikeHer(scenario, "d")
        scenario:play("wait")
        lu.assertEquals(losses(scenario, "d"), { loss })
    end
    lu.assertEquals(losses(scenario, "@"), { 4 })
end

function TestWardrobe.testWhoeverHitsTheCrinolineBouncesIntoWhatIsBehind()
    local scenario = with("crinoline", "@bO")
    scenario:roll("low")
    scenario:play("wait")
    scenario:assertPicture("@.O")
end

function TestWardrobe.testTheSweepsCoatHidesHerInSoot()
    local scenario, player = with("sweeps_coat", ".@d")
    lu.assertEquals(player:adjust("exposure", 80, scenario:get("d")), 80)
    strikeHer(scenario, "d")
    lu.assertEquals(player:adjust("exposure", 80, scenario:get("d")), 40)
end

function TestWardrobe.testMissingTheMotleyCostsOneTurn()
    local scenario = with("motley", "@b")
    scenario:roll("high")
    stage.wait(scenario, 3)
    lu.assertEquals(outfit.blowsBy(scenario, scenario:get("b")), 2)
end

function TestWardrobe.testTheCandleHatWantsLightAndTheDuskRingWantsNone()
    local function figures(kind, lamp)
        local scenario, player = with(kind, "@d")
        player.lamp = lamp
        local foe = scenario:get("d")
        return { player:adjust("exposure", 75, foe), player:adjust("blow", 10, foe) }
    end
    lu.assertEquals(figures("candle_hat", "bright"), { 60, 10 })
    lu.assertEquals(figures("candle_hat", "low"), { 75, 10 })
    lu.assertEquals(figures("dusk_ring", "low"), { 75, 10 })
    lu.assertEquals(figures("dusk_ring", "shuttered"), { 75, 15 })
end

function TestWardrobe.testHornsGoreWhomSheShoves()
    local scenario = with("horned_helm", "@d.")
    scenario:play("shove east")
    lu.assertEquals(losses(scenario, "d"), { 3 })
end

function TestWardrobe.testTheNightcapWorksOnlyInTheDarkAndNearBy()
    local scenario = with("nightcap", "@#de#f", { unaware = true, legend = { f = "dummy" } })
    scenario:play("wait")
    lu.assertFalse(scenario:get("d"):hasStatus("asleep"))
    scenario:play("lamp shuttered")
    lu.assertTrue(scenario:get("d"):hasStatus("asleep"))
    lu.assertFalse(scenario:get("f"):hasStatus("asleep"))
end

function TestWardrobe.testFeltSlippersHushMailAndHelpASneakBlow()
    local scenario = with("felt_slippers chain_mail", "@.d", { unaware = true })
    scenario:get("d"):addStatus("asleep", 9)
    scenario:play("east")
    lu.assertEquals(scenario:eventsOf("heard"), {})
    scenario:roll("low", 4, 0)
    scenario:play("east")
    lu.assertEquals(losses(scenario, "d"), { 16 })
end

function TestWardrobe.testSkatesLeaveIceOnlyInAFight()
    for picture, ice in pairs({ ["@..d"] = "xx..", ["@..."] = "...." }) do
        local scenario = with("skates", picture)
        scenario:play("east", "east")
        lu.assertEquals(stage.trace(scenario, "ice"), ice)
    end
end

function TestWardrobe.testAStampShovesAllRound()
    local scenario = with("hobnail_boots", ".d@d.")
    scenario:play("ability stamp")
    scenario:assertPicture("d.@.d")
end

function TestWardrobe.testGlassSlippersAreQuickAndBrittle()
    local scenario, player = with("glass_slippers", "@d")
    stage.wait(scenario, 5)
    player:hurt(5, "a test", "shove")
    lu.assertEquals({ scenario.run.turn, stage.lossOf(player) }, { 4, 10 })
end

function TestWardrobe.testEnchantedShoesDoNotMindPuddles()
    local scenario, player = with("fine_shoes", "@~")
    player.inventory:find("fine_shoes").enchantment = 1
    scenario:play("east", "wait")
    lu.assertEquals(player.inventory:find("fine_shoes").points, 20)
end

function TestWardrobe.testTheEmberRingRendersOilFromTheBurning()
    local scenario, player = with("ember_ring", "@d")
    local oil, foe = player.oil, scenario:get("d")
    foe:addStatus("burning", 5)
    foe.sheet.health = 6
    scenario:roll("low", 4, 0)
    scenario:play("east")
    lu.assertEquals({ foe:exists(), player.oil - oil }, { false, 25 })
end

function TestWardrobe.testTheGluttonsRingFeedsOnFoesAndOnTheLamp()
    local scenario, player = with("gluttons_ring", "@d", { lamp = true })
    player.lamp, player.oil, player.sheet.health = "shuttered", 500, 10
    scenario:get("d").sheet.health = 1
    scenario:roll("low")
    scenario:play("east", "east", "west", "east")
    lu.assertEquals({ player.sheet.health, player.oil }, { 13, 498 })
end

TestSupplies = {}

function TestSupplies.testTheMouseDrawsAMonsterAndBlowsUp()
    local scenario = with("clockwork_mouse", "@.......b", { unaware = true })
    scenario:play("throw clockwork_mouse 6 0")
    scenario.player.lamp = "shuttered"
    stage.wait(scenario, 5)
    lu.assertEquals(losses(scenario, "@b"), { 0, 10 })
    lu.assertEquals(scenario.level:entities("ticking_mouse"), {})
end

function TestSupplies.testThePocketPitNeverBlocksTheWay()
    for picture, kind in pairs({ ["....\n@..."] = "pit", ["@..."] = "pocket_pit" }) do
        local scenario = with("pocket_pit", picture)
        scenario:play("throw pocket_pit 2 0")
        lu.assertEquals(scenario.level:tile(2, 0):contents()[1].kind, kind)
    end
end

function TestSupplies.testSnuffingPutsOutFiresAndLosesHerPursuers()
    local scenario, player = with("scroll_snuffing", "@.....b")
    scenario.level:tile(1, 0):pour("fire", 9)
    scenario:play("use scroll_snuffing")
    lu.assertEquals({ player.lamp, stage.trace(scenario, "fire") }, { "shuttered", "......." })
    lu.assertTrue(scenario:get("b"):isUnaware())
end

TestJars = {}

function TestJars.testOpeningOneLabelsAllLikeItAndSpendsOne()
    local scenario, player =
        with("tall_jar tall_jar", "@.jk", { legend = { j = "tall_jar", k = "eared_jar" } })
    scenario:roll(2)
    scenario:play("use tall_jar")
    lu.assertEquals({ player.inventory:count("jar_of_night"), #player.inventory.stacks }, { 1, 1 })
    lu.assertEquals(
        { scenario:get("j").kind, scenario:get("k").kind },
        { "jar_of_night", "eared_jar" }
    )
end

function TestJars.testNoTwoKindsHoldTheSameAndRunsDiffer()
    local function contentsFor(seed)
        local kinds = { "eared_jar", "spotted_jar", "striped_jar", "tall_jar" }
        local scenario, player =
            with((table.concat(kinds, " ") .. " "):rep(2), "@....", { seed = seed })
        for _, kind in ipairs(kinds) do
            scenario:play(("throw %s 3 0"):format(kind))
        end
        return lists.map(player.inventory.stacks, function(stack)
            return stack.kind
        end)
    end
    local all = { "jar_of_lightning", "jar_of_night", "jar_of_wind", "jar_of_winter" }
    lu.assertItemsEquals(contentsFor(1), all)
    lu.assertNotEquals(contentsFor(1), contentsFor(2))
end

function TestJars.testWindClearsASpaceOrScattersACrowd()
    local scenario = with("jar_of_wind", "@..de.")
    scenario:play("throw jar_of_wind 3 0")
    lu.assertEquals(
        { scenario:get("e"):tile().x, scenario:get("d"):hasStatus("stunned") },
        { 5, true }
    )
    local drunk, player = with("jar_of_wind", "@d.")
    drunk:play("use jar_of_wind")
    lu.assertEquals({ drunk:get("d"):tile().x, player:hasStatus("hasted") }, { 2, true })
end

function TestJars.testWinterShieldsHerOrHoldsThem()
    local scenario = with("jar_of_winter jar_of_winter", "@d..e")
    scenario:play("use jar_of_winter", "throw jar_of_winter 4 0")
    strikeHer(scenario, "d", 10)
    lu.assertEquals({ losses(scenario, "@"), stage.trace(scenario, "ice") }, { { 5 }, "...xx" })
    lu.assertTrue(scenario:get("d"):hasStatus("held") and scenario:get("e"):hasStatus("held"))
end

function TestJars.testNightRestsHerOrThem()
    local scenario, player = with("jar_of_night jar_of_night", "@..de")
    player.sheet.health = 10
    scenario:play("throw jar_of_night 3 0", "use jar_of_night")
    lu.assertEquals({ player.sheet.health, player:hasStatus("vanished") }, { 40, true })
    lu.assertTrue(scenario:get("e"):hasStatus("asleep"))
end

function TestJars.testLightningStrikesBesideHerOrWhereItLands()
    local scenario, player = with("jar_of_lightning jar_of_lightning", "@d..e")
    player:tile():pour("water")
    scenario:get("d"):tile():pour("water")
    scenario:play("use jar_of_lightning", "throw jar_of_lightning 4 0")
    lu.assertEquals(losses(scenario, "@de"), { 0, 4, 7 })
end

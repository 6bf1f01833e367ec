-- Items, terrain and mechanisms.
local Scenario = require("games.dungeon.rules.run.Scenario")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local stage = require("stage")
local support = require("support")

local LEGEND = {
    T = "troll",
    t = "troll",
    ["^"] = "spikes_up",
    [":"] = "spikes_down",
    ["/"] = "lever",
    [","] = "grass",
    ["~"] = "puddle",
    ["%"] = "web",
    ["_"] = "ice",
    ["0"] = "powder_keg",
    ["*"] = "fire",
}

---Trolls stand still, with 50 health that does not come back.
local function holding(picture, ...)
    local scenario = Scenario(picture, LEGEND)
    for _, troll in ipairs(scenario.level:entities("troll")) do
        troll.sheet.health, troll.sheet.maxHealth, troll.kind = 50, 50, "sentinel"
        support.always(troll, support.Moves.stay)
    end
    for _, kind in ipairs({ ... }) do
        scenario.player:receive(kind)
    end
    scenario.level:relight()
    return scenario, scenario.player
end

local function harmTo(scenario, symbol)
    return 50 - scenario:get(symbol).sheet.health
end

TestTerrain = {}

function TestTerrain.testTheLeverRaisesSpikesUnderAMonsterAndLowersThemAgain()
    local scenario = holding("/@.T")
    scenario.level:spawn("spikes_down", scenario:get("T"):tile())
    scenario:play("west")
    lu.assertEquals({ harmTo(scenario, "T"), scenario:get("T"):tile():isHazard() }, { 5, true })
    scenario:play("west")
    lu.assertFalse(scenario:get("T"):tile():isHazard())
end

function TestTerrain.testSpikesHurtDotUnlessSheWearsWellingtons()
    local bare, barefoot = holding("@^")
    local shod, booted = holding("@^", "wellingtons")
    bare:play("east")
    shod:play("east")
    lu.assertEquals({ barefoot.sheet.health, booted.sheet.health }, { 15, 20 })
end

function TestTerrain.testAHeedlessMonsterWalksIntoHazardsAndOthersGoRound()
    for kind, isHurt in pairs({ jelly = true, skeleton = false }) do
        local scenario = Scenario("....\n@.^m", { m = kind, ["^"] = "spikes_up" })
        scenario:play("wait", "wait")
        lu.assertEquals(#scenario:eventsOf("hurt") > 0, isHurt, kind)
    end
end

function TestTerrain.testTravelGoesRoundHazardsAndSaysSoWhenItCannot()
    local round, player = holding("...\n@^.")
    round:play("go 2 0")
    lu.assertEquals({ player:tile().x, player.sheet.health }, { 2, 20 })
    local barred = holding("@^.")
    barred:play("go 2 0")
    barred:assertPicture("@^.")
    lu.assertStrContains(barred:said(), "past something harmful")
end

function TestTerrain.testFireSpreadsThroughGrassStopsAtWaterAndGoesOut()
    local scenario = holding("@..,,,~,", "fire_flask")
    scenario:play("throw fire flask 2 0", "wait", "wait")
    scenario:assertPicture("@*****~,")
    scenario:play("wait", "wait", "wait", "wait")
    scenario:assertPicture("@.....~,")
end

function TestTerrain.testAPuddlePutsOutFire()
    local scenario, player = holding("@~")
    player:addStatus("burning", 9)
    scenario:play("west", "east", "west")
    lu.assertEquals(player.sheet.health, 18)
end

function TestTerrain.testAWebHoldsOnceAndIceSlowsWhoeverIsOnIt()
    local scenario, player = holding("@%_")
    scenario:play("east", "east", "east", "east")
    scenario:assertPicture(".@_")
    scenario:play("east")
    lu.assertEquals(player:stat("speed"), 0)
end

function TestTerrain.testAKegMarksItsBlastAndLeavesTimeToGetAway()
    local scenario, player = holding("...@0T")
    scenario:play("east")
    lu.assertEquals(#player:threatenedTiles(), 4)
    scenario:play("west", "west")
    scenario:assertPicture(".@...?")
    lu.assertEquals({ player.sheet.health, harmTo(scenario, "T") }, { 20, 10 })
end

TestItems = {}

function TestItems.testAThrowNeedsATargetInSightAndInRange()
    local scenario, player = holding("@.......T#.", "net")
    scenario:play("use net", "throw net 10 0", "throw net 0 0", "throw net 7 0", "throw key 1 0")
    lu.assertEquals({ scenario.run.turn, player:carries("net") }, { 0, true })
    scenario:play("east", "east", "use net")
    lu.assertTrue(scenario:get("T"):hasStatus("held"))
end

function TestItems.testThePanKnocksAMonsterOntoSpikes()
    local scenario = holding("@T^", "frying_pan")
    scenario:roll("low", 3, 0)
    scenario:play("east")
    lu.assertEquals({ scenario:get("T"):tile().x, harmTo(scenario, "T") }, { 2, 3 + 5 })
end

function TestItems.testTheSpearStrikesAsSheStepsUp()
    local scenario = holding("@.T", "spear")
    scenario:play("east")
    lu.assertEquals(#scenario:eventsOf("attacked"), 1)
end

local function staged(picture, options, ...)
    local scenario = stage.of(picture, options)
    for _, kind in ipairs({ ... }) do
        scenario.player:receive(kind)
    end
    return scenario, scenario.player
end

function TestItems.testABombSparesNobodyBesideItAndLeavesSmoke()
    local scenario, player = staged("@d.e", {}, "cherry_bomb")
    scenario:play("use cherry_bomb")
    lu.assertEquals(
        lists.map({ player, scenario:get("d"), scenario:get("e") }, stage.lossOf),
        { 10, 10, 0 }
    )
    lu.assertEquals(scenario:eventsOf("hurt")[1].source, player)
    lu.assertTrue(scenario:get("d"):tile():amountOf("smoke") > 0)
end

function TestItems.testThunderReachesHerOnlyThroughWaterAndBareFeet()
    local function losses(picture, ...)
        local scenario, player = staged(picture, {}, "scroll_thunder", ...)
        player:tile():pour("water")
        scenario:get("d"):tile():pour("water")
        scenario:play("use scroll_thunder")
        return { stage.lossOf(player), stage.lossOf(scenario:get("d")) }
    end
    lu.assertEquals(losses("@~.d"), { 0, 8 })
    lu.assertEquals(losses("@~~d"), { 8, 8 })
    lu.assertEquals(losses("@~~d", "wellingtons"), { 0, 8 })
end

function TestItems.testEachThrownItemShowsWhatItWillReach()
    local scenario = staged("@...ooo.")
    local player, target = facade.show(scenario.player), facade.show(scenario.level:tile(3, 0))
    local sizes = {}
    for _, entry in ipairs(registry:entriesOf("item")) do
        sizes[entry.id] = entry.mod and entry.value.throw and #entry.value.area(player, target)
            or nil
    end
    local expected =
        { cherry_bomb = 5, dart = 1, fire_flask = 5, net = 1, oil_flask = 3, tall_jar = 3 }
    for kind, size in pairs(expected) do
        lu.assertEquals(sizes[kind], size, kind)
    end
end

function TestItems.testADartLuresAndBurstsABarrel()
    local scenario = stage.of("@...W...b", { unaware = true }, { W = "water_barrel" })
    scenario.player:receive("dart", 2)
    scenario.player.lamp = "low"
    scenario:play("throw dart 3 0")
    lu.assertEquals(scenario:get("b").lastKnown, scenario.level:tile(3, 0))
    scenario:play("throw dart 4 0")
    lu.assertTrue(scenario.level:tile(4, 0):amountOf("water") > 0)
end

function TestItems.testThePansShoveIsARealOne()
    local scenario = staged("@d", {}, "frying_pan")
    scenario:roll("low", 3, 0)
    scenario:play("east")
    local dummy = scenario:get("d")
    lu.assertEquals({ stage.lossOf(dummy), dummy:hasStatus("stunned") }, { 3 + 3, true })
end

function TestItems.testTheTorchLightsFuelUnderItsVictimAndKindlesForFree()
    local scenario, player = staged(",@d", {}, "torch")
    scenario:get("d"):tile():pour("oil")
    scenario.run.usesLamp, player.oil = true, 0
    scenario:roll("low")
    scenario:play("east", "kindle west")
    lu.assertEquals(stage.trace(scenario, "fire"), "x.x")
end

function TestItems.testFizzGivesHerTwoActionsATurnForEightTurns()
    local scenario = staged("@.", {}, "fizz")
    scenario:play("use fizz")
    stage.wait(scenario, 15)
    lu.assertEquals({ scenario.run.turn, scenario.player:hasStatus("hasted") }, { 8, false })
end

function TestItems.testPlateIsLoudAndTheCloakIsSilent()
    local function hearers(kind)
        local scenario = staged("@.d...e", {}, kind)
        scenario:play("east")
        return #scenario:eventsOf("heard")
    end
    lu.assertEquals(
        lists.map({ "shadow_cloak", "padded_vest", "plate_armour" }, hearers),
        { 0, 1, 2 }
    )
end

function TestItems.testStealthHidesHerFromEyes()
    for kind, awareness in pairs({ shadow_cloak = "wandering", padded_vest = "aware" }) do
        local scenario = staged("@......b.", { unaware = true }, kind)
        scenario:play("wait")
        lu.assertEquals(scenario:get("b").awareness, awareness)
    end
end

function TestItems.testThornsAnswerAMarkedBlow()
    local scenario = Scenario("@m", { m = "skeleton" })
    scenario.player:receive("thorn_cloak")
    scenario:play("wait", "wait")
    lu.assertEquals(stage.lossOf(scenario:get("m")), 2)
end

function TestItems.testALullabyHoldsUntilABlow()
    local scenario = Scenario("@m", { m = "serpent" })
    scenario.player:receive("scroll_lullaby")
    scenario:play("use 1", "wait", "wait", "wait", "wait", "wait")
    lu.assertEquals(scenario:eventsOf("attacked"), {})
    scenario:roll("low")
    scenario:play("east")
    lu.assertEquals(#scenario:eventsOf("attacked"), 2)
end

function TestItems.testWornThingsWorkAsTheySay()
    local scenario = Scenario("@m", { m = "poison_frog" })
    local player, frog = scenario.player, scenario:get("m")
    player:receive("toadstone")
    player:receive("thorn_cloak")
    scenario:roll("low")
    scenario:play("wait")
    lu.assertEquals(
        { player:hasStatus("poisoned"), frog.sheet.maxHealth - frog.sheet.health },
        { false, 2 }
    )
end

function TestItems.testAWareIsQuotedThenBoughtIfSheCanPay()
    local scenario = Scenario("@w", { w = "ware" })
    local ware, player = scenario:get("w"), scenario.player
    ware.item, ware.name, ware.price, player.gold = "sword", "sword", 70, 69
    scenario:play("east", "east")
    player.gold = 75
    scenario:play("east", "wait", "east")
    lu.assertFalse(player:carries("sword"))
    scenario:play("east")
    lu.assertEquals({ player:carries("sword"), player.gold }, { true, 5 })
end

function TestItems.testThePedlarBuysDuplicatesUnasked()
    local scenario = Scenario("@P", { P = "pedlar" })
    local player = scenario.player
    player:receive("dagger", 3)
    player:receive("tonic", 2)
    scenario:play("east")
    lu.assertEquals(
        { player.gold, player.inventory:count("dagger"), player.inventory:count("tonic") },
        { 40, 1, 2 }
    )
end

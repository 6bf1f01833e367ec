local GameRunner = require("games.dungeon.rules.run.GameRunner")
local Scenario = require("games.dungeon.rules.run.Scenario")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local support = require("support")

local assertAt = support.assertAt

local calls = {}

local function noteAs(name)
    return function()
        table.insert(calls, name)
    end
end

registry:add("thing", "test_rug", { name = "rug" })
registry:add("thing", "test_bell", { name = "bell", tags = { "test_metal" } })
registry:add("thing", "test_gong", { name = "gong", tags = { "test_metal" } })
registry:add("thing", "test_trapdoor", { name = "trapdoor" })
registry:add(
    "interaction",
    "test_by_kind",
    { resident = "test_bell", mover = "any", enter = noteAs("kind") }
)
registry:add(
    "interaction",
    "test_by_tag",
    { resident = "test_metal", mover = "player", enter = noteAs("tag") }
)
registry:add("interaction", "test_fall", {
    resident = "test_trapdoor",
    mover = "player",
    enter = function(_, player)
        player.run.level:tile(0, 0):moveEntity(player)
    end,
})
registry:add("thing", "test_turnstile", { name = "turnstile" })
registry:add(
    "interaction",
    "test_no_monsters",
    { resident = "test_turnstile", mover = "monster", allows = false, bump = noteAs("bump") }
)
registry:add(
    "interaction",
    "test_welcome",
    { resident = "test_turnstile", mover = "player", enter = noteAs("enter") }
)
registry:add("terrain", "test_moss", { name = "moss", stay = noteAs("stay") })

TestArbiter = {}

function TestArbiter.setUp()
    calls = {}
end

function TestArbiter.testThePairsEntrySaysWhoMayEnterAndWhatHappens()
    local scenario = Scenario("@ts", { t = "test_turnstile", s = "slime" })
    local turnstile = scenario:get("t"):tile()
    lu.assertFalse(scenario:get("s"):step(turnstile))
    lu.assertTrue(scenario.player:step(turnstile))
    lu.assertEquals(calls, { "bump", "enter" })
end

function TestArbiter.testAKindIsMatchedBeforeATag()
    Scenario("@bg", { b = "test_bell", g = "test_gong" }):play("east", "east")
    lu.assertEquals(calls, { "kind", "tag" })
end

function TestArbiter.testWithNoEntrySolidThingsRefuseAndOthersAllow()
    local scenario = Scenario("@rB", { r = "test_rug", B = "barrel" })
    scenario:play("east", "east")
    assertAt(scenario.player, 1, 0)
    lu.assertEquals(scenario:said(), "")
end

function TestArbiter.testWithNoEntryMonstersRefuseEachOther()
    local scenario = Scenario("ab#@", { a = "slime", b = "slime" })
    lu.assertFalse(scenario:get("a"):step(scenario:get("b"):tile()))
    assertAt(scenario:get("a"), 0, 0)
end

function TestArbiter.testAMoverEntersOnlyIfAllResidentsAllowIt()
    for _, kinds in ipairs({ { "test_rug", "barrel" }, { "barrel", "test_rug" } }) do
        local scenario = Scenario("@x", { x = kinds[1] })
        scenario.level:spawn(kinds[2], scenario.level:tile(1, 0))
        scenario:play("east")
        assertAt(scenario.player, 0, 0)
    end
end

function TestArbiter.testAttackingAMonsterOnAKeyLeavesTheKey()
    local scenario = Scenario("@k", { k = "key" })
    scenario.level:spawn("troll", scenario.level:tile(1, 0))
    scenario:play("east")
    lu.assertIs(scenario:eventsOf("attacked")[1].attacker, scenario.player)
    lu.assertFalse(scenario.player:carries("key"))
    assertAt(scenario:get("k"), 1, 0)
    assertAt(scenario.player, 0, 0)
end

function TestArbiter.testOnlyOneBumpHappensAndACreatureComesFirst()
    local scenario = Scenario("@C", { C = "chest" })
    scenario:get("C").holds = { { kind = "tonic" } }
    scenario.player.inventory:add("key")
    local troll = scenario.level:spawn("troll", scenario.level:tile(1, 0))
    scenario:play("east")
    lu.assertEquals(#scenario:eventsOf("bumped"), 1)
    lu.assertTrue(scenario:eventsOf("bumped")[1].resident == troll)
    lu.assertTrue(scenario.player:carries("key"))
end

function TestArbiter.testAMoverWhoIsSentAwayMeetsNoMoreResidents()
    local scenario = Scenario(".@t", { t = "test_trapdoor" })
    scenario.level:spawn("key", scenario.level:tile(2, 0))
    scenario:play("east")
    assertAt(scenario.player, 0, 0)
    lu.assertFalse(scenario.player:carries("key"))
end

function TestArbiter.testAMonstersCellActsOnItEachTurn()
    local scenario = Scenario("@#m", { m = "test_moss" })
    scenario.level:spawn("slime", scenario:get("m"):tile())
    scenario:play("wait", "wait")
    lu.assertEquals(calls, { "stay", "stay" })
end

function TestArbiter.testAPuddleSparesShoesThatAreNotWorn()
    local scenario = Scenario("@p", { p = "puddle" })
    local shoes = scenario.player.inventory:add("fine_shoes")
    scenario:play("east")
    lu.assertEquals(shoes.points, 20)
end

function TestArbiter.testAPuddleWearsShoesEachTurnWhetherOrNotSheMoves()
    local scenario = Scenario("@p#", { p = "puddle" })
    local shoes = scenario.player.inventory:add("fine_shoes")
    scenario.player.inventory:wear(shoes)
    for turn, command in ipairs({ "east", "wait", "east" }) do
        scenario:play(command)
        lu.assertEquals(shoes.points, 20 - turn)
    end
    scenario:play("west")
    lu.assertEquals(shoes.points, 17)

    shoes.points = 1
    scenario:play("east")
    lu.assertFalse(scenario.player:carries("fine_shoes"))
    lu.assertEquals(scenario.player:stat("speed"), 5)
end

TestLoot = {}

function TestLoot.testLootGoesToTheInventoryAndLeavesItsTile()
    local scenario = Scenario("@kt.", { k = "key", t = "tonic" })
    scenario:play("east", "east", "east")
    local inventory, level = scenario.player.inventory, scenario.level
    lu.assertEquals({ inventory:count("key"), inventory:count("tonic") }, { 1, 1 })
    lu.assertTrue(level:tile(1, 0):isEmpty() and level:tile(2, 0):isEmpty())
end

function TestLoot.testAKeyIsPickedUpAndSpentOnAChest()
    local scenario = Scenario("C@k", { C = "chest", k = "key" })
    scenario:get("C").holds = { { kind = "gold", amount = 7 }, { kind = "tonic" } }
    scenario:play("west")
    lu.assertStrContains(scenario:said(), "needs a key")
    scenario:play("east", "west")
    lu.assertEquals(scenario.level:tile(2, 0):contents(), {})
    scenario:play("west", "west")
    local inventory = scenario.player.inventory
    lu.assertEquals(
        { inventory:count("key"), inventory:count("tonic"), scenario.player.gold },
        { 0, 1, 7 }
    )
end

function TestLoot.testOneThingIsWornInEachSlot()
    local scenario = Scenario("@ds", { d = "dagger", s = "sword" })
    scenario:play("east", "east")
    lu.assertEquals(scenario.player:stat("strength"), 5)
    scenario:play("use 2")
    lu.assertEquals(scenario.player:stat("strength"), 7)
    scenario:play("use sword")
    lu.assertEquals(scenario.player:stat("strength"), 4)
end

function TestLoot.testAUselessUseTakesNoTurnAndNoItem()
    local scenario = Scenario("@")
    scenario.player.inventory:add("tonic")
    scenario:play("use tonic", "use 7", "use", "use %s nonsense")
    lu.assertEquals({ scenario.run.turn, scenario.player.inventory:count("tonic") }, { 0, 1 })
    scenario.player.sheet.health = 3
    scenario:play("use tonic")
    lu.assertEquals({ scenario.run.turn, scenario.player.sheet.health }, { 1, 13 })
    lu.assertFalse(scenario.player:carries("tonic"))
end

function TestLoot.testTheWayDownLeadsToANewLevelWithSheetAndInventory()
    local scenario = Scenario("@>s", { [">"] = "way_down", s = "slime" })
    local player = scenario.player
    player.inventory:add("tonic", 2)
    player.sheet.armour = 3
    scenario:play("east")
    lu.assertTrue(scenario.run.player == player)
    lu.assertEquals({ scenario.level.depth, player.inventory:count("tonic") }, { 2, 2 })
    lu.assertEquals(
        { player.sheet.maxHealth, player.sheet.strength, player.sheet.armour },
        { 22, 4, 3 }
    )
    lu.assertTrue(player:isLit() and player:tile() == scenario.level.start)
    lu.assertFalse(scenario:get("s"):exists())
    lu.assertStrContains(scenario:said(), "Depth 2: ")
end

function TestLoot.testALevelIsTheSameHoweverTheRunHasGone()
    local scenario = Scenario("@>", { [">"] = "way_down" }, 5)
    scenario.player.inventory:add("key")
    scenario:play("wait", "east")
    local direct = GameRunner(5, "iron")
    direct:begin(2)
    local textMap = require("games.dungeon.view.textMap")
    lu.assertEquals(textMap.whole(scenario.level), textMap.whole(direct.level))
end

function TestLoot.testTheTenthLevelHoldsTheLanternAndNoWayDown()
    for depth, exit in pairs({ [9] = "way_down", [10] = "dawn_lantern" }) do
        local run = GameRunner(3, "story")
        run:begin(depth)
        lu.assertEquals(run.level.exit:contents()[1].kind, exit)
        lu.assertEquals(#run.level:entities("way_down"), 10 - depth)
    end
end

function TestLoot.testTheLanternWinsOnceItsKeeperIsGone()
    local scenario = Scenario("@L#w", { L = "dawn_lantern", w = "warden" })
    support.setShipped(scenario:get("L"), "keeper", scenario:get("w"))
    scenario:play("east")
    lu.assertNil(scenario.run.result)
    lu.assertStrContains(scenario:said(), "while the Night Warden stands")
    scenario:get("w"):remove()
    scenario:play("east")
    lu.assertEquals(scenario.run.result, "won")
end

TestTravel = {}

function TestTravel.testExploringTakesLootAndStopsBeforeTheWayDown()
    local scenario = Scenario("k........@.22>", { k = "key", [">"] = "way_down" })
    scenario:connect(10, 0, "east", "locked_door")
    scenario.level.exit = scenario:get(">"):tile()
    lu.assertStrContains(support.pursue(scenario, "explore"), "nothing left to explore")
    assertAt(scenario.player, 12, 0)
    support.pursue(scenario, "descend")
    lu.assertEquals(scenario.run.level.depth, 2)
end

function TestTravel.testWalkingStopsWhenAMonsterAppears()
    local scenario = Scenario("@" .. ("."):rep(11) .. "s", { s = "slime" })
    support.always(scenario:get("s"), support.Moves.stay)
    support.pursue(scenario, "explore")
    assertAt(scenario.player, 5, 0)
end

function TestTravel.testWalkingNeverStartsAFight()
    local scenario = Scenario("@..s.", { s = "slime" })
    support.always(scenario:get("s"), support.Moves.stay)
    scenario:play("wait")
    lu.assertStrContains(support.pursue(scenario, "go 4 0"), "just ahead")
    lu.assertStrContains(support.pursue(scenario, "go 4 0"), "too close")
    lu.assertEquals(scenario:get("s").sheet.health, scenario:get("s").sheet.maxHealth)
end

function TestTravel.testGoingSomewhereUnknownTakesNoTurn()
    local scenario = Scenario("@.22")
    lu.assertStrContains(support.pursue(scenario, "go 3 0"), "no such place")
    for _, line in ipairs({ "go", "go x y", "go -1 0", "go 99999999999999999999 0" }) do
        lu.assertStrContains(support.pursue(scenario, line), "go X Y")
    end
    lu.assertEquals(scenario.run.turn, 0)
end

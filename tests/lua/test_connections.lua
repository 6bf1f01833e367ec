local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")
local support = require("support")

local assertAt = support.assertAt

TestConnections = {}

local function behind(kind, picture, legend)
    local scenario = Scenario(picture or ".@22", legend)
    return scenario, scenario:connect(1, 0, "east", kind)
end

function TestConnections.testThereIsAlwaysAConnectionToAsk()
    local scenario = Scenario("@.23#")
    scenario:connect(2, 0, "east", "door")
    local function kindAt(x, direction)
        local tile = scenario.level:tile(x, 0)
        return tile:connectionTo(tile:neighbor(direction)).id
    end
    lu.assertEquals(kindAt(0, "east"), "open")
    lu.assertEquals(kindAt(1, "east"), "none")
    lu.assertEquals({ kindAt(2, "east"), kindAt(3, "west") }, { "door", "door" })
    lu.assertEquals(
        { kindAt(3, "east"), kindAt(0, "west"), kindAt(-5, "north") },
        { "none", "none", "none" }
    )
end

function TestConnections.testAThinWallRefusesAndSaysWhy()
    local scenario = Scenario("@2")
    scenario:play("east")
    assertAt(scenario.player, 0, 0)
    lu.assertEquals(scenario:said(), "A wall is in the way.")
end

function TestConnections.testADoorBlocksLightUntilItIsOpened()
    local scenario = behind("door")
    lu.assertFalse(scenario.level:tile(3, 0):isLit())
    scenario:play("east", "west")
    assertAt(scenario.player, 1, 0)
    lu.assertTrue(scenario.level:tile(3, 0):isLit())
end

function TestConnections.testALockedDoorTakesOneKeyOnce()
    local scenario = behind("locked_door")
    scenario:play("east")
    assertAt(scenario.player, 1, 0)
    lu.assertStrContains(scenario:said(), "needs a key")
    scenario.player.inventory:add("key", 2)
    scenario:play("east", "west", "east")
    assertAt(scenario.player, 2, 0)
    lu.assertEquals(scenario.player.inventory:count("key"), 1)
end

function TestConnections.testASecretDoorIsAWallUntilFound()
    local scenario, door = behind("secret_door")
    lu.assertTrue(door:isHidden())
    lu.assertFalse(scenario.level:hasRoute(door.from, door.to))
    scenario:play("east")
    assertAt(scenario.player, 1, 0)
    lu.assertFalse(door:isHidden())
    scenario:play("east")
    assertAt(scenario.player, 2, 0)
end

function TestConnections.testASecretDoorIsNoticedByLingering()
    local scenario, door = behind("secret_door")
    for _ = 1, 30 do
        scenario:play("wait")
    end
    lu.assertFalse(door:isHidden())
end

function TestConnections.testAOneWayDoorGoesOneWay()
    local scenario, door = behind("one_way_door")
    scenario:play("east", "west")
    assertAt(scenario.player, 2, 0)
    lu.assertStrContains(scenario:said(), "only from the other side")
    lu.assertTrue(scenario.level:hasRoute(door.from, door.to))
    lu.assertFalse(scenario.level:hasRoute(door.to, door.from))
end

function TestConnections.testAMaybeConnectionDecidesAfreshEachTime()
    local scenario = behind("maybe")
    for _ = 1, 400 do
        scenario:play(scenario.player:tile().x == 1 and "east" or "west")
    end
    lu.assertAlmostEquals(#scenario:eventsOf("refused"), 200, 35)
    lu.assertStrContains(scenario:said(), "solid just now")
end

function TestConnections.testAGatePassesOnlyTheWearer()
    local scenario = behind("gate")
    scenario.player.inventory:add("feathered_cap")
    scenario:play("east")
    assertAt(scenario.player, 1, 0)
    lu.assertStrContains(scenario:said(), "wearing the Feathered Cap")
    scenario:play("use feathered_cap", "east")
    assertAt(scenario.player, 2, 0)
end

function TestConnections.testAskingNeverChangesTheGame()
    local kinds = { "door", "locked_door", "secret_door", "one_way_door", "maybe", "gate" }
    for _, kind in ipairs(kinds) do
        local scenario, connection = behind(kind)
        scenario.player.inventory:add("key")
        scenario:play("west", "east")
        local before = scenario.run:hash()
        scenario.player:canStep(connection.to)
        scenario.player:wayToward({ connection.to })
        scenario.level:refreshAll()
        lu.assertEquals(scenario.run:hash(), before, kind)
    end
end

function TestConnections.testNothingAttacksThroughAWall()
    local scenario = Scenario("@2a", { a = "ankle_biter" })
    scenario.level:tile(1, 0):moveEntity(scenario:get("a"))
    scenario:play("east")
    scenario.level:tile(1, 0):moveEntity(scenario:get("a"))
    scenario:play("wait", "wait", "wait")
    lu.assertEquals(scenario:eventsOf("attacked"), {})
end

function TestConnections.testNoBlowIsStruckThroughAShutDoor()
    local scenario, door = behind("door", ".@2s", { s = "slime" })
    door.to:moveEntity(scenario:get("s"))
    support.always(scenario:get("s"), support.Moves.stay)
    scenario:play("east")
    lu.assertEquals({ door:isClear(), #scenario:eventsOf("attacked") }, { true, 0 })
    lu.assertStrContains(scenario:said(), "Dot spots a Pink Slime")
end

function TestConnections.testOnlyMonstersWithHandsOpenDoors()
    for kind, opens in pairs({ ankle_biter = false, skeleton = true }) do
        local scenario, door = behind("door", "@.22m", { m = kind })
        scenario:play("wait", "wait", "wait", "wait")
        lu.assertEquals(door:isClear(), opens, kind)
        lu.assertEquals(#scenario:eventsOf("attacked") > 0, opens, kind)
    end
end

TestLight = {}

function TestLight.testSeenTilesAreRememberedButNotLit()
    local scenario = Scenario("@" .. ("."):rep(20))
    local first, far = scenario.level:tile(0, 0), scenario.level:tile(8, 0)
    lu.assertEquals({ scenario.level:tile(7, 0):isLit(), far:isSeen() }, { true, false })
    for _ = 1, 10 do
        scenario:play("east")
    end
    lu.assertEquals({ first:isLit(), first:isSeen() }, { false, true })
end

function TestLight.testMonstersShowOnlyWhenLitAndGiveNoLight()
    local scenario = Scenario("@.2s2", { s = "slime" })
    scenario:play("wait")
    lu.assertEquals(#scenario.player:monstersInSight(), 0)
    lu.assertFalse(scenario:get("s"):tile():isSeen())
    scenario:connect(1, 0, "east", "open")
    lu.assertEquals(#scenario.player:monstersInSight(), 1)
end

function TestLight.testATeleportLightsAtOnce()
    local scenario = Scenario("@#22")
    scenario.level:tile(2, 0):moveEntity(scenario.player)
    lu.assertTrue(scenario.level:tile(3, 0):isLit())
    lu.assertFalse(scenario.level:tile(0, 0):isLit())
end

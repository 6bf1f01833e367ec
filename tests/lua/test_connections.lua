local Connection = require("games.dungeon.rules.Connection")
local Scenario = require("games.dungeon.rules.run.Scenario")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local support = require("support")

local assertAt = support.assertAt

TestConnections = {}

local function behind(kind, picture, legend)
    local scenario = Scenario(picture or ".@22", legend)
    return scenario, scenario:connect(1, 0, "east", kind)
end

local function kindAt(x, direction)
    local scenario = Scenario("@.23##")
    scenario:connect(2, 0, "east", "door")
    local tile = scenario.level:tile(x, 0)
    local connection = tile:connectionTo(tile:neighbor(direction))
    lu.assertNotNil(connection)
    return connection.id
end

function TestConnections.testWithinARoomTheConnectionIsOpen()
    lu.assertEquals(kindAt(0, "east"), "open")
end

function TestConnections.testBetweenRoomsItIsThePassageFromEitherSide()
    lu.assertEquals({ kindAt(2, "east"), kindAt(3, "west") }, { "door", "door" })
end

function TestConnections.testBetweenRoomsWithNoPassageItIsNone()
    lu.assertEquals(kindAt(1, "east"), "none")
end

function TestConnections.testIntoRockOrOffTheMapItIsNone()
    lu.assertEquals({ kindAt(3, "east"), kindAt(0, "west") }, { "none", "none" })
    lu.assertEquals(kindAt(4, "east"), "none")
end

function TestConnections.testThereIsAlwaysAConnectionToAsk()
    local level = Scenario("@.2#").level
    for from = -2, 5 do
        for to = -2, 5 do
            lu.assertIsTable(level:tile(from, 0):connectionTo(level:tile(to, 0)))
        end
    end
end

function TestConnections.testAKindRegisteredFromLuaDecidesTheStep()
    local Toll = class(Connection)
    function Toll:allows(mover)
        return mover:carries("tonic"), "The toll is one tonic."
    end
    registry:add("connection", "test_toll", Toll)
    local scenario = behind("test_toll")
    scenario:play("east")
    assertAt(scenario.player, 1, 0)
    scenario.player.inventory:add("tonic")
    scenario:play("east")
    assertAt(scenario.player, 2, 0)
end

function TestConnections.testAnOpeningLetsDotThroughBothWays()
    local scenario = behind("open")
    scenario:play("east")
    assertAt(scenario.player, 2, 0)
    scenario:play("west")
    assertAt(scenario.player, 1, 0)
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

function TestConnections.testAMonsterCannotStepThroughAThinWall()
    local scenario = Scenario("@.s2", { s = "slime" })
    lu.assertFalse(scenario:get("s"):canStep(scenario.level:tile(3, 0)))
    lu.assertFalse(scenario:get("s"):step(scenario.level:tile(3, 0)))
end

function TestConnections.testRoutesGoRoundAThinWallToThePassage()
    local scenario = Scenario([[
        .2
        @2
    ]])
    scenario:connect(0, 1, "east", "open")
    lu.assertEquals(
        scenario.level:reach(scenario.level:tile(1, 0)):steps(scenario.player:tile()),
        3
    )
end

function TestConnections.testAMonstersRouteGoesRoundADoorThatItCannotOpen()
    local scenario = Scenario(
        [[
            ..22
            @.2a
        ]],
        { a = "ankle_biter" }
    )
    scenario:connect(1, 0, "east", "door")
    scenario:connect(1, 1, "east", "open")
    scenario:play("wait", "wait", "wait", "wait", "wait")
    lu.assertEquals(#scenario:eventsOf("attacked"), 1)
end

function TestConnections.testDotsRouteTakesALockedDoorOnlyWithAKey()
    local scenario, door = behind("locked_door")
    scenario.level:reveal()
    lu.assertNil(scenario.player:wayToward({ door.to }))
    scenario.player.inventory:add("key")
    scenario:play("wait")
    lu.assertEquals(scenario.player:wayToward({ door.to }), "east")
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
        scenario:play("wait", "wait", "wait", "wait", "wait")
        lu.assertEquals(door:isClear(), opens, kind)
        lu.assertEquals(#scenario:eventsOf("hurt") > 0, opens, kind)
    end
end

local Scenario = require("games.dungeon.rules.run.Scenario")
local lu = require("luaunit")
local placement = require("games.dungeon.rules.layout.placement")
local solvability = require("games.dungeon.rules.layout.solvability")

TestSolvability = {}

local function faultIn(picture, doors, holds)
    local legend = { k = "key", C = "chest", [">"] = "way_down", B = "barrel" }
    local scenario = Scenario(picture, legend)
    for x, kind in pairs(doors) do
        scenario:connect(x, 0, "east", kind)
    end
    if holds then
        scenario:get("C").holds = holds
    end
    scenario.level.start, scenario.level.exit = scenario.player:tile(), scenario:get(">"):tile()
    return solvability.faultIn(scenario.level) or "sound"
end

function TestSolvability.testEnoughKeysAreSound()
    lu.assertEquals(faultIn("Ck@k2>", { [3] = "locked_door" }), "sound")
    lu.assertEquals(faultIn("Ck@.2>", { [3] = "locked_door" }, { { kind = "key" } }), "sound")
end

function TestSolvability.testManyChestsWithEnoughKeysAreQuickToCheck()
    lu.assertEquals(faultIn(("C"):rep(30) .. "\n" .. ("k"):rep(30) .. "@>", {}), "sound")
end

function TestSolvability.testAKeySpentOnTheWrongLockIsFound()
    lu.assertStrContains(faultIn("Ck@.2>", { [3] = "locked_door" }), "keys can be spent")
end

function TestSolvability.testAKeyBehindItsOwnDoorIsFound()
    lu.assertStrContains(faultIn("@.2k>", { [1] = "locked_door" }), "exit cannot be reached")
end

function TestSolvability.testFurnitureThatCutsTheLevelIsFound()
    lu.assertStrContains(faultIn("@.B.>", {}), "exit cannot be reached")
    lu.assertStrContains(faultIn(".B@.>", {}), "floor at (0, 0) cannot be reached")
    lu.assertStrContains(faultIn("@>.", {}), "floor at (2, 0) cannot be reached")
end

function TestSolvability.testAOneWayDoorThatStrandsIsFound()
    lu.assertStrContains(faultIn(">@.22", { [2] = "one_way_door" }), "strand")
    lu.assertEquals(faultIn("@.2>", { [1] = "one_way_door" }), "sound")
end

function TestSolvability.testFurnitureIsKeptOutOfNarrowPlacesAndDoorways()
    local scenario = Scenario([[
        ...###.
        .......
        @..222#
    ]])
    scenario:connect(2, 0, "east", "door")
    local level = scenario.level
    lu.assertTrue(placement.canBlock(level:tile(0, 2)))
    lu.assertFalse(placement.canBlock(level:tile(4, 1)))
    lu.assertFalse(placement.canBlock(level:tile(2, 0)))
end

local Scenario = require("games.dungeon.rules.run.Scenario")
local lu = require("luaunit")
local support = require("support")

TestLight = {}

local function isLit(scenario, x, y)
    return scenario.level:tile(x, y):isLit()
end

function TestLight.testLightSpreadsFromDotAsFarAsItsRadius()
    local scenario = Scenario("@.........")
    lu.assertTrue(isLit(scenario, 7, 0))
    lu.assertFalse(scenario.level:tile(8, 0):isSeen())
end

function TestLight.testLightStopsAtAThinWall()
    local scenario = Scenario("@.22")
    lu.assertTrue(isLit(scenario, 1, 0))
    lu.assertFalse(isLit(scenario, 2, 0))
end

function TestLight.testLightStopsAtRock()
    local scenario = Scenario("@.##.")
    lu.assertFalse(isLit(scenario, 3, 0))
    lu.assertFalse(isLit(scenario, 4, 0))
end

function TestLight.testLightGrazesACornerOnEitherSideButNotBetweenTwo()
    lu.assertTrue(isLit(Scenario("#.\n@."), 1, 1))
    lu.assertTrue(isLit(Scenario("..\n@#"), 1, 1))
    lu.assertFalse(isLit(Scenario("#.\n@#"), 1, 1))
end

function TestLight.testRockShowsOnlyBesideFloorThatIsSeen()
    local scenario = Scenario([[
        ####
        ####
        @.##
    ]])
    lu.assertTrue(isLit(scenario, 2, 0))
    lu.assertTrue(isLit(scenario, 2, 1))
    lu.assertFalse(isLit(scenario, 3, 0))
    lu.assertFalse(isLit(scenario, 0, 2))
end

function TestLight.testSeenTilesAreRememberedButNotLit()
    local scenario = Scenario("@" .. ("."):rep(20))
    for _ = 1, 10 do
        scenario:play("east")
    end
    lu.assertFalse(isLit(scenario, 0, 0))
    lu.assertTrue(scenario.level:tile(0, 0):isSeen())
end

function TestLight.testMonstersGiveNoLight()
    local scenario = Scenario("@.2s2", { s = "slime" })
    support.always(scenario:get("s"), support.Moves.random)
    scenario:play("wait")
    lu.assertFalse(scenario:get("s"):tile():isSeen())
end

function TestLight.testMonstersShowOnlyWhenLit()
    local scenario = Scenario("@.2s2", { s = "slime" })
    scenario:connect(1, 0, "east", "open")
    lu.assertTrue(scenario:get("s"):isShown())
    lu.assertEquals(#scenario.player:monstersInSight(), 1)

    scenario:connect(1, 0, "east", "door")
    lu.assertFalse(scenario:get("s"):isShown())
    lu.assertEquals(#scenario.player:monstersInSight(), 0)
end

function TestLight.testHoweverDotArrivesThePlaceIsLitAtOnce()
    local scenario = Scenario("@#22")
    scenario.level:tile(2, 0):moveEntity(scenario.player)
    lu.assertTrue(isLit(scenario, 3, 0))
    lu.assertFalse(isLit(scenario, 0, 0))
end

local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")
local order = require("engine.order")
local registry = require("dungeon.rules.registry")
local support = require("support")

local Moves = support.Moves
local LEGEND = { m = "slime", o = "slime", B = "barrel" }

---Every tile on which `m` can end up after one turn, over many seeds.
local function outcomes(picture, moveFor)
    local places = {}
    for seed = 1, 40 do
        local scenario = Scenario(picture, LEGEND, seed)
        for _, monster in ipairs(scenario.level:entities("monster")) do
            monster.strategy = "test_still"
        end
        local move = type(moveFor) == "function" and moveFor(scenario) or moveFor
        support.always(scenario:get("m"), move)
        scenario:play("wait")
        places[tostring(scenario:get("m"):tile())] = true
    end
    return table.concat(order.keys(places), " ")
end

local Still = class(require("dungeon.rules.Strategy"))
function Still.selectMove()
    return Moves.stay
end
registry:add("strategy", "test_still", Still)

local OPEN = [[
    .....
    ...m.
    .....
    .@...
]]

TestMoves = {}

function TestMoves.testRandomTakesAnyOpenNeighbor()
    lu.assertEquals(outcomes(OPEN, Moves.random), "(2, 2) (3, 1) (3, 3) (4, 2)")
    lu.assertEquals(outcomes("@mB", Moves.random), "(1, 0)")
end

function TestMoves.testTowardAndAwayPickAmongTheTilesThatQualify()
    lu.assertEquals(outcomes(OPEN, Moves.towardPlayer), "(2, 2) (3, 1)")
    lu.assertEquals(outcomes(OPEN, Moves.awayFromPlayer), "(3, 3) (4, 2)")
    lu.assertEquals(outcomes("@.m", Moves.awayFromPlayer), "(2, 0)")
end

function TestMoves.testTowardAndAwayFromATile()
    local function withCorner(move)
        return function(scenario)
            return move(scenario.level:tile(4, 3))
        end
    end
    lu.assertEquals(outcomes(OPEN, withCorner(Moves.towardTile)), "(3, 3) (4, 2)")
    lu.assertEquals(outcomes(OPEN, withCorner(Moves.awayFromTile)), "(2, 2) (3, 1)")
end

function TestMoves.testKeepingRangeIsDiagonalAndNeverCutsACorner()
    lu.assertEquals(outcomes(OPEN, Moves.keepRange), "(2, 3) (4, 1)")
    lu.assertEquals(outcomes(OPEN:gsub("m%.", "m#"), Moves.keepRange), "(2, 3)")
    lu.assertEquals(outcomes(OPEN:gsub("m%.", "m2"), Moves.keepRange), "(2, 3)")
    lu.assertEquals(outcomes(OPEN:gsub("m%.", "mB"), Moves.keepRange), "(2, 3)")
    lu.assertEquals(outcomes("@..m.", Moves.keepRange), "(3, 0)")
end

function TestMoves.testTowardGetsRoundWallsFurnitureAndOtherMonsters()
    lu.assertEquals(outcomes("....\n@.#m", Moves.towardPlayer), "(3, 1)")
    lu.assertEquals(outcomes("....\n@.Bm", Moves.towardPlayer), "(3, 1)")
    lu.assertEquals(outcomes("....\n@.om", Moves.towardPlayer), "(3, 1)")
end

function TestMoves.testInACorridorAHunterQueues()
    lu.assertEquals(outcomes("@.o.m.", Moves.towardPlayer), "(3, 0)")
    lu.assertEquals(outcomes("@.om.", Moves.towardPlayer), "(3, 0)")
end

function TestMoves.testWithNoRouteAMonsterWanders()
    lu.assertEquals(outcomes("@#.m.", Moves.towardPlayer), "(2, 0) (4, 0)")
end

TestStrategies = {}

local function movesByRange(strategy, ranges)
    local names = {}
    for _, range in ipairs(ranges) do
        names[range] = registry:get("strategy", strategy)():selectMove(range).name
    end
    return names
end

function TestStrategies.testCalmByRange()
    lu.assertEquals(movesByRange("calm", { 0, 1, 2, 3, 4, 10, 11 }), {
        [0] = "awayFromPlayer",
        [1] = "towardPlayer",
        [2] = "awayFromPlayer",
        [3] = "keepRange",
        [4] = "towardPlayer",
        [10] = "towardPlayer",
        [11] = "random",
    })
end

function TestStrategies.testNastyByRange()
    lu.assertEquals(
        movesByRange("nasty", { 1, 2, 3, 10, 11 }),
        { "towardPlayer", "towardPlayer", "towardPlayer", [10] = "towardPlayer", [11] = "random" }
    )
end

function TestStrategies.testACalmMonsterShadowsDotAndFightsOnlyWhenCornered()
    local scenario = Scenario("@.......m", LEGEND)
    scenario:get("m"):setStrategy("calm")
    for _ = 1, 10 do
        scenario:play("wait")
    end
    lu.assertEquals(scenario:get("m"):rangeTo(scenario.player), 3)
    scenario:play("east", "east", "east", "east", "east", "east")
    lu.assertEquals(scenario:eventsOf("attacked"), {})
    scenario:play("east")
    lu.assertEquals(#scenario:eventsOf("attacked"), 1)
end

function TestStrategies.testOneInFiveIsNastyAndNothingShowsWhich()
    local scenario, counts = Scenario("@."), { calm = 0, nasty = 0 }
    local describe, looks = require("dungeon.view.describe"), {}
    for _ = 1, 2000 do
        local slime = scenario.level:spawn("slime", scenario.level:tile(1, 0))
        counts[slime.strategy] = counts[slime.strategy] + 1
        local title, details = describe.entity(slime)
        looks[title .. details:gsub("%d", "") .. tostring(slime.sprite)] = true
        slime:remove()
    end
    lu.assertAlmostEquals(counts.nasty, 400, 55)
    lu.assertEquals(#order.keys(looks), 1)
end

function TestStrategies.testMonstersActAfterDotInAFixedOrder()
    local scenario, acted = Scenario("m.@.o", LEGEND), {}
    for _, symbol in ipairs({ "o", "m" }) do
        support.steer(scenario:get(symbol), function()
            table.insert(acted, symbol .. scenario.player:tile().x)
            return Moves.stay
        end)
    end
    scenario:play("east", "west")
    lu.assertEquals(acted, { "m3", "o3", "m2", "o2" })
end

TestMisspelling = {}

local function faultFrom(decide)
    local scenario = Scenario("@..m", LEGEND)
    support.steer(scenario:get("m"), decide)
    scenario:play("wait", "wait")
    lu.assertEquals(scenario.run.turn, 2)
    return tostring(scenario:eventsOf("fault")[1].fault)
end

local function nextLine(offset)
    return ("test_monsters.lua:%d: "):format(debug.getinfo(2, "l").currentline + offset)
end

function TestMisspelling.testAMisspeltMoveIsReportedAndPlayGoesOn()
    local place = nextLine(2)
    local fault = faultFrom(function()
        return Moves.towardPlayr
    end)
    lu.assertStrContains(fault, place .. "unknown move 'towardPlayr'; did you mean 'towardPlayer'?")
    fault = faultFrom(function(monster)
        return Moves.towardsTile(monster:tile())
    end)
    lu.assertStrContains(fault, "did you mean 'towardTile'?")
end

function TestMisspelling.testSomethingThatIsNoMoveIsReported()
    local fault = faultFrom(function()
        return "keepRang"
    end)
    lu.assertStrContains(fault, "did you mean Moves.keepRange?")
    lu.assertStrMatches(
        faultFrom(function() end),
        ".*lua:%d+: a strategy returned nil, not a move.*"
    )
end

function TestMisspelling.testAMisspeltStrategyIsReportedAndPlayGoesOn()
    local place = nextLine(2)
    local fault = faultFrom(function(monster)
        monster:setStrategy("nsaty")
        return Moves.stay
    end)
    lu.assertStrContains(fault, place .. "unknown strategy 'nsaty'; did you mean 'nasty'?")
end

local Registry = require("engine.mods.Registry")
local Scenario = require("games.dungeon.rules.run.Scenario")
local describe = require("games.dungeon.view.describe")
local facade = require("engine.mods.facade")
local kinds = require("games.dungeon.rules.kinds")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local order = require("engine.order")
local registry = require("games.dungeon.rules.registry")
local sprites = require("games.dungeon.view.sprites")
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

local Still = class(require("games.dungeon.rules.Strategy"))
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
    lu.assertEquals(outcomes("@.mB", Moves.random), "(1, 0)")
end

function TestMoves.testAMonsterStaysPutWhenNoTileQualifies()
    lu.assertEquals(outcomes("@mB", Moves.random), "(1, 0)")
    lu.assertEquals(outcomes("@.m", Moves.awayFromPlayer), "(2, 0)")
    lu.assertEquals(outcomes("@..m.", Moves.keepRange), "(3, 0)")
end

function TestMoves.testTowardAndAwayPickAmongTheTilesThatQualify()
    lu.assertEquals(outcomes(OPEN, Moves.towardPlayer), "(2, 2) (3, 1)")
    lu.assertEquals(outcomes(OPEN, Moves.awayFromPlayer), "(3, 3) (4, 2)")
end

function TestMoves.testTowardAndAwayFromATile()
    local function withCorner(move)
        return function(scenario)
            return move(facade.show(scenario.level:tile(4, 3)))
        end
    end
    lu.assertEquals(outcomes(OPEN, withCorner(Moves.towardTile)), "(3, 3) (4, 2)")
    lu.assertEquals(outcomes(OPEN, withCorner(Moves.awayFromTile)), "(2, 2) (3, 1)")
end

function TestMoves.testKeepingRangeTakesADiagonalAtTheSameRange()
    lu.assertEquals(outcomes(OPEN, Moves.keepRange), "(2, 3) (4, 1)")
end

function TestMoves.testKeepingRangeNeverCutsACorner()
    for _, corner in ipairs({ "#", "2", "B" }) do
        local toTheEast = ".....\n...m" .. corner .. "\n.....\n.@..."
        local toTheSouth = ".....\n...m.\n..." .. corner .. ".\n.@..."
        lu.assertEquals(outcomes(toTheEast, Moves.keepRange), "(2, 3)")
        lu.assertEquals(outcomes(toTheSouth, Moves.keepRange), "(2, 3)")
    end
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

function TestStrategies.testACalmMonsterChoosesItsMoveByRange()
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

function TestStrategies.testANastyMonsterComesForDotFromTenOrNearer()
    lu.assertEquals(
        movesByRange("nasty", { 1, 2, 3, 10, 11 }),
        { "towardPlayer", "towardPlayer", "towardPlayer", [10] = "towardPlayer", [11] = "random" }
    )
end

function TestStrategies.testRangeIsManhattanDistance()
    local scenario = Scenario(OPEN, LEGEND)
    lu.assertEquals(scenario:get("m"):rangeTo(scenario.player), 4)
end

function TestStrategies.testMovingTowardDotFromBesideHerAttacks()
    local scenario = Scenario("@m.", LEGEND)
    scenario:get("m"):setStrategy("calm")
    scenario:play("wait")
    lu.assertEquals(#scenario:eventsOf("attacked"), 1)
    support.assertAt(scenario:get("m"), 1, 0)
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

local function spawnMany(kind, count)
    local level, monsters = Scenario("@.").level, {}
    for index = 1, count do
        monsters[index] = level:spawn(kind, level:tile(1, 0))
    end
    return monsters
end

local function countWith(strategy, monsters)
    return #lists.filter(monsters, function(monster)
        return monster.strategy == strategy
    end)
end

function TestStrategies.testOneInFiveIsNastyAndTheRestAreCalm()
    local slimes = spawnMany("slime", 2000)
    lu.assertAlmostEquals(countWith("nasty", slimes), 400, 55)
    lu.assertEquals(countWith("nasty", slimes) + countWith("calm", slimes), 2000)
end

function TestStrategies.testAStrategyNamedInTheEntryIsAlwaysUsed()
    lu.assertEquals(countWith("nasty", spawnMany("jelly", 50)), 50)
end

function TestStrategies.testNothingShowsWhichMonstersAreNasty()
    local slimes, looks = spawnMany("slime", 50), {}
    for _, slime in ipairs(slimes) do
        local title, details = describe.entity(slime)
        looks[title .. details:gsub("%d", "") .. sprites.ofEntity(slime)] = true
    end
    lu.assertTrue(countWith("nasty", slimes) > 0 and countWith("calm", slimes) > 0)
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
    local playedOn, problem = pcall(scenario.play, scenario, "wait", "wait")
    lu.assertTrue(playedOn, tostring(problem))
    lu.assertEquals({ scenario.run.turn, #scenario:eventsOf("fault") }, { 2, 2 })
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

function TestMisspelling.testAMisspeltStrategyInAnEntryIsReportedAndLeftOut()
    local own, stat = Registry(kinds), { 1, 1 }
    own:add("strategy", "still", Still)
    own:add("ai", "instinct", {})
    local newt = { name = "Newt", health = stat, strength = stat, speed = stat, strategy = "stil" }
    newt.ai = "instinct"
    own:add("monster", "newt", newt)
    own:link()
    lu.assertEquals(#own.faults, 1)
    lu.assertStrMatches(
        tostring(own.faults[1]),
        ".*test_monsters.lua:%d+: .*unknown strategy 'stil'; did you mean 'still'%?"
    )
    lu.assertNil(own:get("monster", "newt").strategy)
end

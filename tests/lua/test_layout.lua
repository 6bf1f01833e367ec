local Dungeon = require("dungeon.rules.Dungeon")
local GameRunner = require("dungeon.rules.GameRunner")
local RoomMaker = require("dungeon.layout.RoomMaker")
local Scenario = require("dungeon.Scenario")
local Suite = require("dungeon.layout.Suite")
local generator = require("dungeon.layout.generator")
local lists = require("lib.lists")
local lu = require("luaunit")
local passages = require("dungeon.layout.passages")
local paths = require("dungeon.layout.paths")
local placement = require("dungeon.layout.placement")
local random = require("engine.random")
local solvability = require("dungeon.layout.solvability")

local STRAIGHT = { turning = 0, wander = 0 }

local function rock(side, seed)
    local run = GameRunner(1, "story")
    local level = Dungeon(run, 1, "halls", random.stream(seed or 1, "layout test"))
    generator.clear(run, level, side, side)
    return level, RoomMaker(level)
end

local function oneCellRooms(cells, seed)
    local level, maker = rock(30, seed)
    for _, cell in ipairs(cells) do
        maker:cells({ cell })
    end
    return level
end

local function pathRooms(level)
    return lists.filter(level.rooms, function(room)
        return room.name == "path"
    end)
end

TestRooms = {}

function TestRooms.testACellIsRockOrInExactlyOneRoom()
    local level, maker = rock(10)
    local first, second = maker:rectangle(1, 1, 3, 3), maker:rectangle(3, 3, 3, 3)
    lu.assertIs(level:tile(3, 3):room(), first)
    lu.assertIs(level:tile(4, 4):room(), second)
    lu.assertNil(level:tile(0, 0):room())
    lu.assertEquals({ #first:tiles(), #second:tiles() }, { 9, 8 })
    lu.assertNil(maker:rectangle(1, 1, 2, 2))
end

function TestRooms.testRoomsComeInAnyShape()
    local level, maker = rock(40)
    lu.assertEquals(maker:round(5, 5, 2).size, 21)
    lu.assertFalse(level:tile(3, 3):isFloor())

    local vault = maker:drawn(30, 1, { ".#", ".." })
    lu.assertEquals(vault.size, 3)
    lu.assertFalse(level:tile(31, 2):isFloor())

    local cave = maker:cave(20, 20, 77)
    lu.assertEquals(#cave:tiles(), 77)
    lu.assertEquals(#level:reach(level:tile(20, 20)):tiles(), 77)
end

function TestRooms.testACaveWithNoSpaceStopsGrowing()
    local _, maker = rock(5)
    lu.assertEquals(maker:cave(2, 2, 100).size, 9)
end

TestPaths = {}

function TestPaths.testTouchingRoomsFormSuitesAndOnePathJoinsTwo()
    local level = oneCellRooms({ { 1, 1 }, { 1, 0 }, { 0, 1 }, { 5, 4 }, { 4, 3 }, { 5, 3 } })
    local suites = Suite.findAll(level)
    lu.assertEquals({ #suites, #suites[1].rooms, #suites[2].rooms }, { 2, 3, 3 })
    lu.assertEquals(#paths.joinSuites(level, STRAIGHT), 1)
    lu.assertEquals(pathRooms(level)[1].size, 4)
    lu.assertEquals(#Suite.findAll(level), 1)
    lu.assertEquals(#Suite.findAll(level)[1].rooms, #level.rooms)
end

function TestPaths.testAllPathCellsAreOneRoomInSeveralPieces()
    local level = oneCellRooms({ { 0, 0 }, { 4, 0 }, { 4, 4 }, { 0, 4 } })
    lu.assertEquals(#paths.joinSuites(level, STRAIGHT), 3)
    lu.assertEquals({ #pathRooms(level), pathRooms(level)[1].size }, { 1, 9 })
end

function TestPaths.testASingleSuiteHasNoPathRoom()
    local level = oneCellRooms({ { 1, 1 }, { 1, 2 } })
    lu.assertEquals(paths.joinSuites(level, { turning = 0, wander = 0, loops = 3 }), {})
    lu.assertEquals(pathRooms(level), {})
end

function TestPaths.testLoopsAreAddedOnRequest()
    local level = oneCellRooms({ { 0, 0 }, { 4, 0 }, { 4, 4 }, { 0, 4 } })
    lu.assertEquals(#paths.joinSuites(level, { turning = 0, wander = 0, loops = 1 }), 4)
end

local function shortestJoiningLength(suites)
    local joined, total = { [suites[1]] = true }, 0
    for _ = 2, #suites do
        local best, bestRange = nil, math.huge
        for _, from in ipairs(suites) do
            for _, to in ipairs(joined[from] and suites or {}) do
                for _, a in ipairs(joined[to] and {} or from.tiles) do
                    local range = a:rangeTo(lists.least(to.tiles, function(b)
                        return a:rangeTo(b)
                    end))
                    best, bestRange = range < bestRange and to or best, math.min(range, bestRange)
                end
            end
        end
        joined[best], total = true, total + bestRange
    end
    return total
end

function TestPaths.testPathsRunBetweenNearestCellsAndTakeNoneFromARoom()
    for seed = 1, 40 do
        local level, maker = rock(30, seed)
        for _ = 1, 8 do
            maker:cave(level.random:between(1, 28), level.random:between(1, 28), 9)
        end
        local suites, rooms = Suite.findAll(level), lists.copy(level.rooms)
        local expected, trails, total =
            shortestJoiningLength(suites), paths.joinSuites(level, STRAIGHT), 0
        for _, trail in ipairs(trails) do
            total = total + #trail - 1
        end
        lu.assertEquals({ #trails, total }, { #suites - 1, expected })
        for _, room in ipairs(rooms) do
            lu.assertEquals(#room:tiles(), room.size)
        end
    end
end

local function trailOf(style)
    local level = rock(30)
    local trail, turns = paths.trace(level:tile(5, 5), level:tile(20, 20), style, level.random), 0
    for index = 3, #trail do
        local heading = trail[index - 2]:directionTo(trail[index - 1])
        turns = turns + (trail[index - 1]:directionTo(trail[index]) ~= heading and 1 or 0)
    end
    return #trail - 1, turns
end

function TestPaths.testOneKindOfPathCoversEveryStyle()
    lu.assertEquals({ trailOf(STRAIGHT) }, { 30, 1 })
    lu.assertEquals({ trailOf({ turning = 1, wander = 0 }) }, { 30, 29 })
    local _, blendedTurns = trailOf({ turning = 0.3, wander = 0 })
    lu.assertTrue(blendedTurns > 1 and blendedTurns < 20)
    lu.assertTrue(trailOf({ turning = 0.5, wander = 0.6 }) > 45)
end

function TestPaths.testPassagesReachEveryPieceOfThePathRoom()
    local level = oneCellRooms({ { 0, 0 }, { 4, 0 }, { 4, 4 }, { 0, 4 } })
    local trails = paths.joinSuites(level, STRAIGHT)
    lu.assertEquals(#level:reach(level:tile(0, 0)):tiles(), 1)
    passages.open(level, trails, 0)
    lu.assertEquals(#level:reach(level:tile(0, 0)):tiles(), 13)
end

function TestPaths.testTouchingRoomsKeepTheirThinWallBesideThePassage()
    local level, maker = rock(10)
    maker:rectangle(1, 1, 2, 5)
    maker:rectangle(3, 1, 2, 5)
    passages.open(level, {}, 1)
    local kinds = lists.map({ 1, 2, 3, 4, 5 }, function(y)
        return level:tile(2, y):connectionTo(level:tile(3, y)).id
    end)
    lu.assertItemsEquals(kinds, { "open", "none", "none", "none", "none" })
end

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
    return solvability.faultIn(scenario.level)
end

function TestSolvability.testEnoughKeysAreSound()
    lu.assertNil(faultIn("Ck@k2>", { [3] = "locked_door" }))
    lu.assertNil(faultIn("Ck@.2>", { [3] = "locked_door" }, { { kind = "key" } }))
end

function TestSolvability.testManyChestsWithEnoughKeysAreQuickToCheck()
    lu.assertNil(faultIn(("C"):rep(30) .. "\n" .. ("k"):rep(30) .. "@>", {}))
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
    lu.assertNil(faultIn("@.2>", { [1] = "one_way_door" }))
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

local Dungeon = require("games.dungeon.rules.Dungeon")
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local RoomMaker = require("games.dungeon.rules.layout.RoomMaker")
local Suite = require("games.dungeon.rules.layout.Suite")
local generator = require("games.dungeon.rules.layout.generator")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local passages = require("games.dungeon.rules.layout.passages")
local paths = require("games.dungeon.rules.layout.paths")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local texts = require("engine.base.texts")

local STRAIGHT = { turning = 0, wander = 0 }
local WANDERING = { turning = 0.5, wander = 0.7, loops = 3 }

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

function TestRooms.testARectangleFillsItsBounds()
    local _, maker = rock(10)
    local room = maker:rectangle(2, 1, 4, 3)
    lu.assertEquals({ room.left, room.bottom, room.right, room.top }, { 2, 1, 5, 3 })
    lu.assertEquals(#room:tiles(), 12)
end

function TestRooms.testARoundRoomLeavesItsCornersAsRock()
    local level, maker = rock(10)
    lu.assertEquals(maker:round(5, 5, 2).size, 21)
    lu.assertFalse(level:tile(3, 3):isFloor())
end

function TestRooms.testADrawnRoomHasTheShapeOfItsPicture()
    local _, maker = rock(10)
    local tiles = maker:drawn(3, 1, { ".#", ".." }):tiles()
    lu.assertEquals(lists.map(tiles, tostring), { "(3, 1)", "(4, 1)", "(3, 2)" })
end

function TestRooms.testACaveGrowsFromItsOriginToTheGivenSize()
    local level, maker = rock(40)
    lu.assertEquals(#maker:cave(20, 20, 77):tiles(), 77)
    lu.assertEquals(#level:reach(level:tile(20, 20)):tiles(), 77)
end

function TestRooms.testACaveWithNoSpaceStopsGrowing()
    local _, maker = rock(5)
    lu.assertEquals(maker:cave(2, 2, 100).size, 9)
end

TestSuites = {}

local function roomsInEachSuite(level)
    return lists.map(Suite.findAll(level), function(suite)
        return #suite.rooms
    end)
end

function TestSuites.testRoomsThatTouchDirectlyOrThroughOthersFormASuite()
    local level, maker = rock(10)
    -- Three arms that meet late, so that a room joins the first only through a chain of others.
    for _, cell in ipairs(texts.cells({ "...####", ".#...##", ".#.#.#." })) do
        if cell.symbol == "." then
            maker:cells({ { cell.x, cell.y } })
        end
    end
    lu.assertEquals(roomsInEachSuite(level), { 10, 1 })
end

function TestSuites.testRoomsThatMeetOnlyAtACornerDoNotTouch()
    lu.assertEquals(roomsInEachSuite(oneCellRooms({ { 1, 1 }, { 2, 2 } })), { 1, 1 })
end

function TestSuites.testOnceJoinedOneSuiteHoldsEveryRoom()
    local level = oneCellRooms({ { 0, 0 }, { 4, 0 }, { 4, 4 }, { 0, 4 } })
    paths.joinSuites(level, STRAIGHT)
    lu.assertEquals(roomsInEachSuite(level), { 5 })
end

TestPaths = {}

function TestPaths.testAStraightPathHasOneCellFewerThanTheDistance()
    local level = oneCellRooms({ { 1, 1 }, { 1, 0 }, { 0, 1 }, { 5, 4 }, { 4, 3 }, { 5, 3 } })
    lu.assertEquals(roomsInEachSuite(level), { 3, 3 })
    lu.assertEquals(#paths.joinSuites(level, STRAIGHT), 1)
    lu.assertEquals(pathRooms(level)[1].size, 4)
end

function TestPaths.testAllPathCellsAreOneRoomInSeveralPieces()
    local level = oneCellRooms({ { 0, 0 }, { 4, 0 }, { 4, 4 }, { 0, 4 } })
    lu.assertEquals(#paths.joinSuites(level, STRAIGHT), 3)
    lu.assertEquals(#pathRooms(level), 1)
    lu.assertEquals(pathRooms(level)[1].size, 9)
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

local function scatteredCaves(seed)
    local level, maker = rock(30, seed)
    for _ = 1, 8 do
        maker:cave(level.random:between(1, 28), level.random:between(1, 28), 9)
    end
    return level
end

function TestPaths.testThereIsOnePathFewerThanSuites()
    for seed = 1, 10 do
        local level = scatteredCaves(seed)
        local suites = Suite.findAll(level)
        lu.assertEquals(#paths.joinSuites(level, STRAIGHT), #suites - 1)
    end
end

function TestPaths.testPathsRunBetweenTheNearestCells()
    for seed = 1, 40 do
        local level, total = scatteredCaves(seed), 0
        local shortest = shortestJoiningLength(Suite.findAll(level))
        for _, trail in ipairs(paths.joinSuites(level, STRAIGHT)) do
            total = total + #trail - 1
        end
        lu.assertEquals(total, shortest)
    end
end

function TestPaths.testPathsTakeNoCellFromAnotherRoom()
    for seed = 1, 10 do
        local level = scatteredCaves(seed)
        local rooms = lists.copy(level.rooms)
        paths.joinSuites(level, WANDERING)
        for _, room in ipairs(rooms) do
            -- A room remembers its tiles, so each tile is asked in turn.
            local kept = lists.filter(room:tiles(), function(tile)
                return tile:room() == room
            end)
            lu.assertEquals(#kept, room.size)
        end
    end
end

function TestPaths.testPathsMayCrossAndShareCells()
    local level = oneCellRooms({ { 5, 9 }, { 13, 9 }, { 9, 5 }, { 9, 13 } })
    local firstTrailOn, shared = {}, 0
    for _, trail in ipairs(paths.joinSuites(level, WANDERING)) do
        for _, tile in ipairs(trail) do
            firstTrailOn[tile] = firstTrailOn[tile] or trail
            if firstTrailOn[tile] ~= trail and tile:room().name == "path" then
                shared = shared + 1
            end
        end
    end
    local room = pathRooms(level)[1]
    lu.assertTrue(shared > 0)
    lu.assertEquals(room.size, #room:tiles())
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

function TestPaths.testWithNoTurningAPathHasOneRightAngle()
    lu.assertEquals({ trailOf(STRAIGHT) }, { 30, 1 })
end

function TestPaths.testWithFullTurningAPathWendsDiagonally()
    lu.assertEquals({ trailOf({ turning = 1, wander = 0 }) }, { 30, 29 })
end

function TestPaths.testAWanderingPathGoesOutOfItsWay()
    lu.assertTrue(trailOf({ turning = 0.5, wander = 0.6 }) > 45)
end

function TestPaths.testSettingsInBetweenBlendTheStyles()
    local _, turns = trailOf({ turning = 0.3, wander = 0 })
    lu.assertTrue(turns > 1 and turns < 20)
    local length = trailOf({ turning = 0, wander = 0.2 })
    lu.assertTrue(length > 30 and length < trailOf({ turning = 0, wander = 0.7 }))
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

function TestPaths.testEveryCellCanBeReachedWhereRoomsOnlyTouch()
    local level = oneCellRooms({ { 1, 1 }, { 2, 1 }, { 2, 2 }, { 3, 2 } })
    passages.open(level, {}, 0)
    lu.assertEquals(#level:reach(level:tile(1, 1)):tiles(), 4)
end

function TestPaths.testMostLayoutsAddLoops()
    local layouts = registry:all("layout")
    local looping = lists.filter(layouts, function(layout)
        local level = oneCellRooms({ { 5, 5 }, { 15, 5 }, { 15, 15 }, { 5, 15 } })
        return #paths.joinSuites(level, layout) > 3
    end)
    lu.assertTrue(2 * #looping > #layouts)
end

TestLandmarks = {}

function TestLandmarks.testTheLanternIsInTheBedchamber()
    for seed = 1, 5 do
        local run = GameRunner(seed, "story")
        run:begin(10)
        lu.assertEquals(run.level.exit:room().name, "bedchamber")
    end
end

function TestLandmarks.testThePedlarAsksMoreFurtherDown()
    for depth, price in pairs({ [3] = 60, [6] = 90, [9] = 120 }) do
        local run = GameRunner(1, "story")
        run:begin(depth)
        local tonic = lists.find(run.level:entities("ware"), function(ware)
            return ware.item == "tonic"
        end)
        lu.assertEquals(tonic.price, price)
    end
end

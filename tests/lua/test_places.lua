local GameRunner = require("games.dungeon.rules.run.GameRunner")
local facade = require("engine.mods.facade")
local game = require("games.dungeon.game")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local places = require("games.dungeon.rules.layout.places")
local registry = require("games.dungeon.rules.registry")
local stage = require("stage")
local support = require("support")
local textMap = require("games.dungeon.view.textMap")

registry:add("place", "den", { name = "The Den", promise = "Quiet", side = true, danger = 2 })
registry:add("place", "left", { promise = "Socks", leadsTo = { "right" } })
registry:add("place", "right", { promise = "Shoes", layout = "caves" })

local function go(run, action, destination)
    return run:happen(function()
        run[action](run, destination)
    end)
end

local function reloaded(run)
    return game.decode(game.encode(run), "the test")
end

local function begun(seed, depth)
    local run = GameRunner(seed, "story")
    run:begin(depth)
    return run
end

TestWaysDown = {}

function TestWaysDown.testMostLevelsHaveTwoThatAreLabelledDifferently()
    local forks = 0
    for depth = 1, 9 do
        local level = begun(depth, depth).level
        local labels = lists.map(level:entities("way_down"), function(way)
            local region, promise = places.label(level, way.destination)
            return region .. ": " .. (promise or "")
        end)
        forks = forks + (#labels == 2 and labels[1] ~= labels[2] and 1 or 0)
    end
    lu.assertTrue(forks >= 7, forks)
end

function TestWaysDown.testTheyAreFarOffEvenWhereTheFarEndIsAVault()
    for _, case in ipairs({ { 11, 2 }, { 109, 4 }, { 52, 5 }, { 129, 7 } }) do
        local level = begun(table.unpack(case)).level
        local steps = level:reach(level.exit):steps(level.start)
        lu.assertTrue(steps >= 15, ("seed %d: %d steps"):format(case[1], steps))
    end
end

function TestWaysDown.testEachLeadsWhereItSaysAndTheMainWayIsTenDepths()
    for choice = 1, 2 do
        local run, depths = begun(3), 1
        while #run.level:entities("dawn_lantern") == 0 do
            local ways = run.level:entities("way_down")
            local destination = (ways[choice] or ways[1]).destination
            go(run, "travel", destination)
            lu.assertEquals(
                { run.level.placeId, run.level.layout },
                { destination.place, destination.layout }
            )
            depths = depths + 1
        end
        lu.assertEquals({ depths, run.level.depth }, { 10, 10 })
    end
end

function TestWaysDown.testAPlaceCanNameWhatFollowsIt()
    local run = begun(1)
    go(run, "travel", "left")
    go(run, "descend")
    lu.assertEquals(
        { run.level.depth, run.level.placeId, run.level.layout },
        { 3, "right", "caves" }
    )
end

function TestWaysDown.testDescendLeavesTheChoiceToHer()
    local scenario = stage.of("<.@...>", nil, { ["<"] = "way_down", [">"] = "way_down" })
    scenario:get("<").destination, scenario:get(">").destination = "left", "right"
    local remark = support.pursue(scenario, "descend")
    lu.assertEquals(scenario.run.level.depth, 1)
    lu.assertStrMatches(remark, ".*Socks.*Shoes.*")
    scenario:play("go 5 0", "descend")
    lu.assertEquals(scenario.level.placeId, "right")
end

TestSideLevels = {}

local function withEntrance(picture)
    local scenario = stage.of(picture, nil, { ["}"] = "side_way", k = "key" })
    scenario:get("}").destination = "den"
    return scenario
end

function TestSideLevels.testSheGoesInAndAscendsAndCanGoInAgain()
    local scenario = withEntrance("@}")
    lu.assertStrContains(support.pursue(scenario, "ascend"), "no way back up")
    scenario:play("east")
    local den = scenario.level
    lu.assertEquals({ den.placeId, den.depth, den:danger() }, { "den", 1, 3 })
    den:entities("monster")[1]:remove()
    local count = #den:entities()
    scenario:play("ascend")
    scenario:assertPicture("@}")
    scenario:play("east")
    lu.assertEquals({ scenario.level.number, #scenario.level:entities() }, { den.number, count })
    lu.assertEquals({ #scenario:eventsOf("arrived"), #scenario:eventsOf("entered") }, { 0, 3 })
end

function TestSideLevels.testAGateStillMindsWhatSheWearsWhenSheIsBack()
    local scenario = withEntrance("22.@}")
    scenario:connect(1, 0, "east", "gate")
    scenario.level:reveal()
    scenario:play("east", "ascend")
    scenario.player:receive("feathered_cap")
    scenario:play("wait")
    lu.assertEquals(scenario.player:wayToward({ scenario.level:tile(0, 0) }), "west")
end

local function survey(run)
    local level, facts = run.level, { textMap.whole(run.level) }
    for _, entity in ipairs(level:entities()) do
        local health, tile = entity.sheet and entity.sheet.health, entity:tile()
        table.insert(
            facts,
            { entity.kind, tostring(tile), health, entity.awareness, entity:glow() }
        )
    end
    for _, tile in ipairs(level:floor()) do
        table.insert(facts, { tile:isSeen(), level.world:elementsAt(tile.x, tile.y) })
    end
    return facts
end

function TestSideLevels.testALevelIsAsItWasLeftEvenAfterSaving()
    for seed = 1, 5 do
        local run = begun(seed, 2 * seed - 1)
        for _ = 1, 15 do
            run:perform("east")
        end
        run.level:freeTileNear(run.level.start, run.player):moveEntity(run.player)
        run.level.exit:pour("oil")
        local before = survey(run)
        go(run, "travel", "den")
        run:perform("wait")
        local twin = reloaded(run)
        for _, copy in ipairs({ run, twin }) do
            go(copy, "ascend")
            lu.assertEquals(survey(copy), before)
            for _ = 1, 10 do
                copy:perform("west")
            end
        end
        lu.assertEquals(twin:hash(), run:hash())
    end
end

function TestSideLevels.testWhatTheRunRefersToIsStillTheSameObject()
    local scenario = withEntrance("dk.@}")
    local run, dummy = facade.show(scenario.run), facade.show(scenario:get("d"))
    run.pet, dummy.hoard = dummy, { [dummy:tile()] = facade.show(scenario:get("k")) }
    facade.show(scenario:get("k")).owners = { [dummy] = run.player }
    scenario:play("east")
    lu.assertEquals({ dummy:exists(), dummy:tile().x }, { false, 0 })
    local loaded = reloaded(scenario.run)
    go(loaded, "ascend")
    run = facade.show(loaded)
    local key = run.level:tile(1, 0):find("key")
    lu.assertIs(run.level:tile(0, 0):find("dummy"), run.pet)
    lu.assertIs(run.pet.hoard[run.level:tile(0, 0)], key)
    lu.assertIs(key.owners[run.pet], run.player)
end

function TestSideLevels.testALevelThatTheRunRefersToCanBeReadAndMarkedWhileSheIsAway()
    local scenario = withEntrance("@}")
    local run = facade.show(scenario.run)
    run.home, run.level.mark = run.level, 1
    scenario:play("east")
    run.home.mark = run.home.mark + run.home.depth
    local loaded = reloaded(scenario.run)
    go(loaded, "ascend")
    run = facade.show(loaded)
    lu.assertIs(run.level, run.home)
    lu.assertEquals(run.level.mark, 2)
end

function TestSideLevels.testAnyOtherLevelIsKeptWholeWithItsOwnFields()
    local scenario = withEntrance("d@}")
    local level = facade.show(scenario.level)
    level.guard = facade.show(scenario:get("d"))
    scenario:play("east")
    local loaded = reloaded(scenario.run)
    go(loaded, "ascend")
    level = facade.show(loaded.level)
    lu.assertIs(level.guard, level:tile(0, 0):find("dummy"))
end

function TestSideLevels.testNoTimePassesOnALevelThatIsLeft()
    local scenario = withEntrance("K.....@}")
    scenario.level:tile(1, 0):pour("fire")
    scenario:play("wait", "east")
    stage.wait(scenario, 5)
    go(scenario.run, "ascend")
    local level = scenario.run.level
    lu.assertTrue(level:tile(1, 0):amountOf("fire") > 0)
    lu.assertNotNil(level:entities("powder_keg")[1].threat)
    stage.wait(scenario, 4)
    lu.assertEquals(level:entities("powder_keg"), {})
end

function TestSideLevels.testAKeptLevelIsInTheHashAndGoingDownDropsIt()
    local hashes = {}
    for index, picture in ipairs({ "k.@}", ".k@}" }) do
        local scenario = withEntrance(picture)
        scenario:play("east")
        hashes[index] = scenario.run:hash()
        go(scenario.run, "descend")
        lu.assertEquals({ scenario.run.level.depth, scenario.run.kept }, { 2, {} })
    end
    lu.assertNotEquals(hashes[1], hashes[2])
end

function TestSideLevels.testAnOlderModsFurnisherKeepsToTheMainWay()
    local filled = {}
    registry:add("furnisher", "counter", {
        order = 99,
        furnish = function(level)
            filled[level:place().id] = true
        end,
    })
    go(begun(1), "travel", "den")
    lu.assertEquals({ next(filled) ~= nil, filled.den }, { true })
end

TestDropping = {}

function TestDropping.testWhatIsDroppedLiesThereUnmendedAndIsNotFetched()
    local scenario = stage.of("@..")
    local pack = scenario.player.inventory
    pack:add("dart", 3)
    pack:add("fine_shoes").points = 7
    pack:add("tonic")
    scenario:play("drop dart", "drop fine shoes", "east", "explore")
    lu.assertEquals({ #pack.stacks, pack:find("tonic").pocket }, { 1, 3 })
    scenario:play("west")
    lu.assertEquals({ pack:count("dart"), pack:find("fine_shoes").points }, { 3, 7 })
end

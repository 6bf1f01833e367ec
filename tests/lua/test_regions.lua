-- Where the ways down lead, who lives there, and in what company.
local GameRunner = require("games.dungeon.rules.run.GameRunner")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local places = require("games.dungeon.rules.layout.places")
local registry = require("games.dungeon.rules.registry")
local stage = require("stage")

local function regionOf(way)
    return registry:get("layout", way.layout).region
end

local function levelOf(layout, depth, seed)
    local run = GameRunner(seed or 1, "story")
    run:begin(depth, layout)
    return run.level
end

local function dwellers(level)
    return lists.filter(level:entities("monster"), function(monster)
        return monster:definition().depths and not monster:tile():room().isVault
    end)
end

local function isAtHome(monster, region)
    local homes = lists.filter(monster.tags, function(tag)
        return tag:find("^in_")
    end)
    return #homes == 0 or lists.indexOf(homes, "in_" .. region) ~= nil
end

local function cellsOf(level, element)
    return #lists.filter(level:floor(), function(tile)
        return tile:amountOf(element) > 0
    end)
end

TestRegions = {}

function TestRegions.testTheUsualWaySeesAboutFourOfTheSevenAndTheOtherWayTheRest()
    local isOffered, total = {}, 0
    for seed = 1, 12 do
        local region, count = "cellar", 1
        for depth = 2, 10 do
            local ways = places.waysTo(seed, depth, nil, region)
            for _, way in ipairs(ways) do
                isOffered[regionOf(way)] = true
            end
            if depth == 2 or depth == 4 or depth == 7 then
                lu.assertNotEquals(regionOf(ways[1]), regionOf(ways[2]))
            end
            count, region = count + (regionOf(ways[1]) == region and 0 or 1), regionOf(ways[1])
        end
        total = total + count
    end
    lu.assertAlmostEquals(total / 12, 4.25, 0.35)
    for region in ("cellar orchard cave cistern crypt forge night"):gmatch("%a+") do
        lu.assertTrue(isOffered[region], region)
    end
end

function TestRegions.testEachHasAChoiceOfInhabitantsAtEveryDepth()
    for _, layout in ipairs(registry:all("layout")) do
        local span = layout.region and layout.depths or { 1, 0 }
        for depth = span[1], span[2] do
            local natives = lists.filter(registry:all("monster"), function(monster)
                local depths = monster.depths or { 0, 0 }
                return depths[1] <= depth
                    and depth <= depths[2]
                    and isAtHome(monster, layout.region)
            end)
            lu.assertTrue(#natives >= math.min(3 + depth, 8), layout.id .. " " .. depth)
        end
    end
end

function TestRegions.testEachHasItsGroundAndItsOwnMonsters()
    local grounds = { groves = { 4, "grass" }, sluices = { 5, "water" }, forges = { 8, "oil" } }
    for layout, case in pairs(grounds) do
        local level = levelOf(layout, case[1])
        lu.assertTrue(cellsOf(level, case[2]) > 20, layout)
        lu.assertTrue(#dwellers(level) > 4, layout)
        for _, monster in ipairs(dwellers(level)) do
            lu.assertTrue(isAtHome(monster:definition(), level:definition().region), monster.kind)
        end
    end
end

function TestRegions.testAnArcherComesWithAScreenAndTwoThingsToUse()
    local function isUseful(entity)
        return not entity.sheet and entity:definition().obstacle
    end
    local screened = 0
    for seed = 1, 6 do
        local level = levelOf("catacombs", 8, seed)
        for _, archer in ipairs(level:entities("bone_archer")) do
            local near = lists.filter(level:entities(), function(entity)
                return entity:rangeTo(archer) <= 4 and entity:tile():room() == archer:tile():room()
            end)
            local screen = lists.filter(near, function(entity)
                return entity:is("skeleton")
            end)
            screened = screened + (#screen >= 2 and #lists.filter(near, isUseful) >= 2 and 1 or 0)
        end
    end
    lu.assertTrue(screened >= 1)
end

function TestRegions.testAMonsterWithNoRegionTurnsUpInAnyByItsFrequency()
    stage.addMonster("tourist", { depths = { 5, 5 }, frequency = 100000 })
    for _, layout in ipairs({ "cisterns", "warren" }) do
        local level = levelOf(layout, 5)
        lu.assertTrue(#level:entities("tourist") >= 4, layout)
    end
    registry:change("monster", "tourist", { frequency = 0 }, true)
end

function TestRegions.testEveryoneInTheLibraryIsAsleepAmongThePaper()
    local run = levelOf("caves", 5).run
    run:happen(function()
        run:travel("hushed_library")
    end)
    local awake = lists.filter(dwellers(run.level), function(monster)
        return not (monster:hasStatus("asleep") or monster:is("posing"))
    end)
    lu.assertEquals({ #awake, #dwellers(run.level) > 4 }, { 0, true })
    lu.assertTrue(cellsOf(run.level, "paper") > 20)
end

TestFirstGuards = {}

local function guardsOf(level)
    return lists.filter(level:entities("monster"), function(monster)
        return monster.strategy == "posted"
    end)
end

local function pass(run, turns)
    for _ = 1, turns do
        run:perform("wait")
    end
end

function TestFirstGuards.testAGroupHoldsTheWaysDownUntilTheFirstBoss()
    for depth, layout in ipairs({ "halls", "hedges", "halls" }) do
        local groups = 0
        for seed = 1, 8 do
            local level = levelOf(layout, depth, seed)
            for _, guard in ipairs(guardsOf(level)) do
                lu.assertTrue(guard:tile():rangeTo(level.exit) <= 5)
                lu.assertTrue(isAtHome(guard:definition(), level:definition().region))
            end
            groups = groups + (#guardsOf(level) > 1 and 1 or 0)
        end
        lu.assertTrue(depth < 3 and groups >= 6 or depth == 3 and groups == 0, depth)
    end
end

function TestFirstGuards.testTheyKeepTheirPlacesUntilOneIsDisturbedAndThenAllComeForHer()
    local level = levelOf("halls", 1, 21)
    local run, guards = level.run, guardsOf(level)
    local function placesOf()
        return lists.map(guards, function(guard)
            return tostring(guard:tile())
        end)
    end
    local posts = placesOf()
    local hidden = lists.find(level.exit:spread(10), function(tile)
        return tile:isEmpty()
            and not lists.find(guards, function(guard)
                return guard:tile():sees(tile) or guard:tile():rangeTo(tile) < 5
            end)
    end)
    hidden:moveEntity(run.player)
    pass(run, 10)
    lu.assertEquals({ #guardsOf(level), placesOf() }, { 3, posts })

    run:happen(function()
        guards[3]:hurt(1, "a pin", "thrown", run.player)
    end)
    pass(run, 1)
    lu.assertEquals({ guards[1].strategy, guards[2].strategy }, { "slinger", "nasty" })
    lu.assertNotEquals(guards[2].awareness, "wandering")
    lu.assertEquals(guards[2].lastKnown, hidden)
end

function TestFirstGuards.testTheyLeaveRoomForAModsMonsters()
    stage.addMonster("visitor", { depths = { 1, 1 }, frequency = 100000 })
    for seed = 1, 15 do
        lu.assertNotNil(levelOf("halls", 1, seed):entities("visitor")[1], "seed " .. seed)
    end
    registry:change("monster", "visitor", { frequency = 0 }, true)
end

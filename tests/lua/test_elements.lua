local facade = require("engine.mods.facade")
local library = require("games.dungeon.api.library")
local lu = require("luaunit")
local random = require("engine.random")
local registry = require("games.dungeon.rules.registry")
local stage = require("stage")
local support = require("support")

local hazards = library.shipped:require("dungeon.hazards")
local lossOf, trace, wait = stage.lossOf, stage.trace, stage.wait

stage.addMonster("daredevil", { fearless = true })

local function burning(picture, x, extras)
    local scenario = stage.of(picture, nil, extras)
    scenario.level:tile(x, 0):pour("fire")
    return scenario
end

TestElements = {}

function TestElements.testTheyLieInAmountsThatAddUpToALimit()
    local tile = stage.of("@.").level:tile(1, 0)
    tile:pour("oil", 7)
    tile:pour("oil", 5)
    lu.assertEquals(tile:amountOf("oil"), 12)
    tile:pour("oil", math.maxinteger)
    lu.assertEquals(tile:amountOf("oil"), 255)
    tile:clear("oil")
    lu.assertEquals(tile:elements(), {})
    lu.assertErrorMsgContains("did you mean 'oil'", tile.pour, tile, "oyl")
end

function TestElements.testWaterSpreadsAndStaysAndSmokeSpreadsAndFades()
    local scenario = stage.of("@.........")
    scenario.level:tile(5, 0):pour("water", 120)
    scenario.level:tile(5, 0):pour("smoke", 30)
    wait(scenario, 3)
    lu.assertStrContains(trace(scenario, "smoke"), "xxx")
    wait(scenario, 40)
    lu.assertEquals(trace(scenario, "smoke"), "..........")
    lu.assertStrContains(trace(scenario, "water"), "xxxxx")
end

function TestElements.testFireRunsAlongOilAndGrassAndGoesOut()
    local scenario = burning("@..oo,,.,", 2)
    wait(scenario, 2)
    lu.assertEquals(trace(scenario, "fire"), "..xxx....")
    wait(scenario, 12)
    lu.assertEquals(trace(scenario, "fire"), ".........")
    scenario:assertPicture("@.......,")
end

function TestElements.testAnOlderModsFlammableTerrainBurnsWithNoEdit()
    registry:add("terrain", "straw", { name = "straw", sprite = "grass", tags = { "flammable" } })
    local scenario = burning("@..sss", 2, { s = "straw" })
    wait(scenario, 3)
    scenario:assertPicture("@.....")
    lu.assertStrContains(trace(scenario, "fire"), "xxx")
end

function TestElements.testFireMeltsIce()
    local scenario = burning("@..__", 2)
    wait(scenario, 1)
    lu.assertEquals({ trace(scenario, "water"), trace(scenario, "ice") }, { "...x.", "....x" })
end

function TestElements.testFireSetsOffAllOfTheMarshGasAtOnce()
    local scenario = burning("@..gggggd", 2)
    scenario:get("d"):tile():pour("marsh_gas")
    wait(scenario, 1)
    lu.assertEquals(trace(scenario, "marsh_gas"), ".........")
    lu.assertEquals(scenario:eventsOf("hurt")[1].damageType, "blast")
    lu.assertTrue(scenario:get("d"):hasStatus("burning"))
end

function TestElements.testFireLightsAKegAndBurstsABarrelOfOil()
    local scenario = burning("@....K.B..", 6, { B = "oil_barrel" })
    wait(scenario, 1)
    lu.assertNotNil(scenario:get("K").threat)
    lu.assertFalse(scenario:get("B"):exists())
end

function TestElements.testWaterPutsFireOutAndMakesSteamThatScalds()
    local scenario = burning("@..d", 3)
    scenario.level:tile(3, 0):pour("water")
    wait(scenario, 1)
    lu.assertEquals({ trace(scenario, "fire"), trace(scenario, "steam"):sub(4) }, { "....", "x" })
    lu.assertFalse(scenario:get("d"):hasStatus("burning"))
    lu.assertEquals(scenario:eventsOf("hurt")[1].damageType, "steam")
end

function TestElements.testWaterCarriesThunder()
    local scenario = stage.of("@.~~~d.e")
    scenario:get("d"):tile():pour("water")
    scenario:get("e"):tile():pour("water")
    hazards.thunder({ facade.show(scenario.level:tile(2, 0)) }, 9)
    lu.assertEquals({ lossOf(scenario:get("d")), lossOf(scenario:get("e")) }, { 9, 0 })
end

function TestElements.testSmokeIsSeenButNotSeenThrough()
    local level = stage.of("@.*..").level
    lu.assertTrue(level:tile(2, 0):isLit())
    lu.assertFalse(level:tile(3, 0):isSeen())
end

function TestElements.testAShutDoorHoldsGasUntilItIsOpened()
    local scenario = stage.of("@222")
    scenario:connect(0, 0, "east", "door")
    scenario.level:tile(1, 0):pour("marsh_gas", 200)
    wait(scenario, 5)
    lu.assertEquals(trace(scenario, "marsh_gas"), ".xxx")
    scenario:play("east")
    lu.assertEquals(trace(scenario, "marsh_gas"), "xxxx")
end

function TestElements.testTheyTreatEveryoneAlike()
    for element, status in pairs({ fire = "burning", spores = "poisoned", ice = "slipping" }) do
        local scenario = stage.of("@..d")
        for _, creature in ipairs({ scenario.player, scenario:get("d") }) do
            creature:tile():pour(element)
        end
        wait(scenario, 1)
        lu.assertTrue(scenario.player:hasStatus(status), element)
        lu.assertTrue(scenario:get("d"):hasStatus(status), element)
    end
end

function TestElements.testFireReachesASleeperFarAway()
    local scenario = stage.of("@2" .. ("2"):rep(20) .. "d")
    local sleeper = scenario:get("d")
    sleeper:addStatus("asleep", 1000000)
    wait(scenario, 2)
    sleeper:tile():pour("fire")
    wait(scenario, 2)
    lu.assertTrue(lossOf(sleeper) > 0)
end

function TestElements.testMonstersGoRoundFireUnlessFearless()
    for kind, isBurnt in pairs({ brute = false, daredevil = true }) do
        local scenario = stage.of(".....\n@...m", nil, { m = kind })
        scenario.level:tile(2, 0):pour("fire", 50)
        wait(scenario, 5)
        lu.assertEquals(scenario:get("m"):rangeTo(scenario.player), 1)
        lu.assertEquals(lossOf(scenario:get("m")) > 0, isBurnt, kind)
    end
end

function TestElements.testAMonsterStepsOutOfWhatHarmsIt()
    local scenario = stage.of("@b.")
    scenario:get("b"):tile():pour("spores", 4)
    wait(scenario, 1)
    scenario:assertPicture("@.b")
end

function TestElements.testNothingThatIsNeededBurnsAndTheWayClears()
    local scenario = burning("@.okoC", 1, { k = "key", C = "chest" })
    scenario.level:tile(3, 0):pour("oil")
    wait(scenario, 15)
    scenario:play("go 4 0")
    lu.assertTrue(scenario.player:carries("key") and scenario:get("C"):exists())
    lu.assertEquals(lossOf(scenario.player), 0)
end

function TestElements.testNothingSpreadsThroughAWallOrAShutDoor()
    local names = { "fire", "water", "oil", "smoke", "steam", "spores", "marsh_gas" }
    for seed = 1, 12 do
        local dice = random.stream(seed, "spreading")
        local scenario = stage.of("@#333\n#####\n" .. ("...22\n"):rep(4), seed)
        scenario:connect(2, dice:between(0, 3), "east", "door")
        local level, reached = scenario.level, 0
        for y = 0, 3 do
            level:tile(3, y):pour("grass")
        end
        for _ = 1, 20 do
            level:tile(dice:between(0, 2), dice:between(0, 3)):pour(dice:pick(names), 255)
            wait(scenario, 1)
            for _, tile in ipairs(level:floor()) do
                local isOutside, count = tile:room() ~= level.rooms[1], #tile:elements()
                reached = reached + (tile.x == 2 and count or 0)
                assert(not isOutside or count == tile:amountOf("grass") // 10, "it got out")
            end
        end
        lu.assertTrue(reached > 20)
        lu.assertEquals(trace(scenario, "grass"), "...x.")
    end
end

TestWalkingAmongElements = {}

function TestWalkingAmongElements.testSheGoesRoundFireAndGasAndPits()
    for _, element in ipairs({ "fire", "spores" }) do
        local scenario = stage.of(".....\n..O..\n@....")
        scenario.level:tile(2, 0):pour(element, 4)
        scenario.level:relight()
        local direction = scenario.player:wayToward({ scenario.level:tile(4, 0) })
        lu.assertEquals(direction, "north")
        scenario:play("go 4 0")
        lu.assertEquals({ scenario.player:tile().x, scenario.player.statuses }, { 4 })
    end
end

function TestWalkingAmongElements.testSheCrossesGasThatCannotHarmHer()
    local scenario = stage.of("@...")
    scenario.level:tile(2, 0):pour("spores", 4)
    scenario.level:relight()
    lu.assertStrContains(support.pursue(scenario, "go 3 0"), "harmful")
    scenario.player:receive("toadstone")
    scenario:play("go 3 0")
    lu.assertEquals(scenario.player:tile().x, 3)
end

function TestWalkingAmongElements.testSheNeitherWalksNorRestsWhereFireIsComing()
    local scenario = burning("@ooo.", 4)
    scenario.level:relight()
    scenario.player.sheet.health = 10
    lu.assertStrContains(support.pursue(scenario, "go 2 0"), "about to reach")
    scenario.player:tile():pour("oil")
    scenario:play("wait")
    lu.assertStrContains(support.pursue(scenario, "rest"), "coming this way")
end

function TestWalkingAmongElements.testHerRouteGoesByWhatSheLastSaw()
    local scenario = stage.of(("."):rep(14) .. "\n@" .. ("."):rep(13))
    local level, player = scenario.level, scenario.player
    level:reveal()
    level:tile(11, 0):pour("steam", 200)
    level:tile(11, 1):pour("steam", 200)
    level:spawn("statue", level:tile(12, 0))
    level:spawn("key", level:tile(12, 1))
    level:relight()
    lu.assertEquals(player:wayToward({ level:tile(13, 0) }), "east")
    lu.assertEquals(player:knownThings(), {})
end

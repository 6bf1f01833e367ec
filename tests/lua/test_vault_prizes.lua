-- Vaults with no seals to open: what is in the way of the prize, and what comes of taking it.
local Scenario = require("games.dungeon.rules.run.Scenario")
local Visit = require("vaulting")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local support = require("support")

local function shippedVaults()
    local vaults = lists.filter(support.shipped("vault"), function(vault)
        return not vault.arena
    end)
    return lists.map(vaults, function(vault)
        return vault.id
    end)
end

TestEveryVault = {}

local function isObstacle(entity)
    return entity:definition().obstacle
end

function TestEveryVault.testItsEdgeIsClearSoThatItCutsNothingOff()
    lu.assertTrue(#shippedVaults() >= 60)
    for _, name in ipairs(shippedVaults()) do
        local visit = Visit(name)
        local reach = visit.level:reach(visit.player:tile())
        for _, tile in ipairs(visit.room:tiles()) do
            local isEdge = #lists.filter(tile:neighbors(), tile.isFloor) < 4
            local obstacle = lists.find(tile:contents(), isObstacle)
            lu.assertFalse(isEdge and obstacle ~= nil, name)
            lu.assertTrue(obstacle ~= nil or reach:steps(tile) ~= nil, name)
        end
    end
end

function TestEveryVault.testExploringStopsAtItsHintAndTakesNoPrize()
    for _, name in ipairs(shippedVaults()) do
        local visit = Visit(name):play("wait")
        lu.assertNotNil(
            lists.find(visit.scenario:eventsOf("message"), function(message)
                return message.tone == "speech"
            end),
            name
        )
        local prizes = visit:count("prize")
        visit:play("explore, explore, explore, explore")
        lu.assertEquals({ name, visit:count("prize") }, { name, prizes })
        lu.assertEquals(visit.scenario:eventsOf("chose"), {}, name)
        lu.assertEquals(visit.scenario:eventsOf("fault"), {}, name)
    end
end

TestPrizes = {}

function TestPrizes.testAReliquaryGivesOneOfThreeOnce()
    local visit = Visit("pantry"):play("to 5 0, south, south")
    local run = visit.scenario.run
    lu.assertEquals(#run.choices:current().options, 3)
    visit:play("choose 2, south")
    lu.assertNil(run.choices:current())
    lu.assertEquals(visit.player.inventory:count("dart"), 5)
    lu.assertFalse(visit.player:carries("tonic"))
end

function TestPrizes.testTheOfferLapsesWhenSheWalksAwayAndCanBeHadAgain()
    local visit = Visit("three_wishes"):play("east, north")
    lu.assertNil(visit.scenario.run.choices:current())
    visit:play("south"):take("east")
    lu.assertEquals({ visit:count("prize"), visit:count("pedestal") }, { 0, 3 })
end

function TestPrizes.testExploringGoesToLookOnlyAtWhatIsUnguarded()
    lu.assertNotNil(Visit("three_wishes"):play("wait, explore").scenario.run.choices:current())
    local visit = Visit("pantry")
    lu.assertFalse(visit:find("prize"):attracts(visit.player))
    visit:find("slime"):remove()
    lu.assertTrue(visit:find("prize"):attracts(visit.player))
end

function TestPrizes.testABoulderNeverComesToRestWhereItCouldBarTheWay()
    local scenario = Scenario("@Q..&", { Q = "boulder", ["&"] = "statue" })
    scenario:play("shove east")
    scenario:assertPicture("@...&")
    local visit = Visit("counterweight"):play("to 0 2, shove east")
    lu.assertEquals(visit:count("boulder"), 1)
    lu.assertEquals(visit:play("to 5 2, shove east"):count("boulder"), 0)
end

TestObstacles = {}

function TestObstacles.testCaveIn()
    lu.assertEquals(
        Visit("cave_in"):play("to 0 2, east, north, north, wait 3"):count("rockfall"),
        4
    )
    Visit("cave_in"):play("to 0 2, shove east, wait 5, to 5 2"):take("east")
end

function TestObstacles.testQuarry()
    local visit = Visit("quarry"):play("shove east")
    lu.assertEquals({ visit:count("boulder"), visit:count("rockfall") }, { 0, 4 })
    Visit("quarry"):play("to 1 0, shove south, to 0 3, shove east, to 4 3"):take("east")
end

function TestObstacles.testWoodpile()
    lu.assertTrue(Visit("woodpile"):play("to 3 1, kindle east, to 7 0, wait 9"):loss() > 0)
    local visit = Visit("woodpile"):play("to 0 2, shove east, wait 16, to 4 2"):take("east")
    lu.assertEquals(visit:count("powder_keg"), 0)
end

function TestObstacles.testColdStore()
    lu.assertTrue(Visit("cold_store"):play("to 0 2, shove east, wait"):count("troll") > 0)
    local visit = Visit("cold_store"):play("to 7 2, kindle west, west"):take("west")
    lu.assertEquals({ visit:count("troll"), visit:loss() }, { 0, 0 })
end

function TestObstacles.testThreeRisks()
    lu.assertTrue(Visit("three_risks"):play("to 1 2"):take("east"):loss() > 0)
    local visit = Visit("three_risks"):play("to 5 0, kindle south, wait 9, south"):take("south")
    lu.assertEquals({ visit:loss(), visit:count("prize") }, { 0, 0 })
end

function TestObstacles.testSpikeRing()
    lu.assertTrue(Visit("spike_ring"):play("to 3 1"):take("south"):loss() > 0)
    lu.assertEquals(Visit("spike_ring"):play("to 7 1, south, to 4 2"):take("west"):loss(), 0)
end

TestTraps = {}

function TestTraps.testIdol()
    lu.assertTrue(Visit("idol"):play("to 3 2"):take("west"):play("east"):loss() > 0)
    local visit = Visit("idol"):play("to 8 1, shove south, to 3 2"):take("west")
    lu.assertEquals(visit:play("east, east"):loss(), 0)
end

function TestTraps.testStoppers()
    lu.assertEquals(Visit("stoppers"):play("to 8 2"):take("west"):count("monster"), 3)
    local visit = Visit("stoppers"):play("shove east, to 0 3, shove east, to 8 2")
    lu.assertEquals(visit:take("west"):count("monster"), 1)
end

function TestTraps.testFiredamp()
    lu.assertTrue(Visit("firedamp"):play("to 5 2"):take("east"):play("west, west"):loss() > 0)
    local visit = Visit("firedamp"):play("to 0 2, shove east, wait 5, to 5 2"):take("east")
    lu.assertEquals(visit:play("west, west"):loss(), 0)
end

function TestTraps.testFamilyTomb()
    local visit = Visit("family_tomb"):play("to 4 2"):take("north")
    lu.assertEquals(visit:count("skeleton"), 1)
    lu.assertEquals(visit:play("west, south, shove east"):count("skeleton"), 0)
end

TestTrials = {}

function TestTrials.testPitFight()
    local visit = Visit("pit_fight"):play("to 3 2, north, choose 1")
    lu.assertEquals(visit:count("imp"), 0)
    lu.assertEquals(visit:play("north, choose 2"):count("imp"), 3)
    lu.assertEquals(visit:play("shove west, shove east"):count("imp"), 1)
    lu.assertTrue(visit:isSealed())
    visit:find("imp"):remove()
    lu.assertFalse(visit:play("wait"):isSealed())
end

function TestTrials.testTrialByFire()
    local visit = Visit("trial_by_fire"):play("east, choose 2, south, shove east, wait 2")
    lu.assertTrue(visit:isHurt("jelly"))
    lu.assertEquals(visit:loss(), 0)
end

function TestTrials.testTrialByLever()
    local visit = Visit("trial_by_lever"):play("to 0 2, east, choose 2, south")
    lu.assertEquals(visit:count("monster"), 2)
    visit:tile(4, 3):moveEntity(visit:find("monster"))
    lu.assertEquals(visit:play("east"):isHurt("serpent"), true)
    lu.assertTrue(visit:isSealed())
end

-- Where the prize is only guarded, the room has a way to hurt the guards first.
TestGuards = {}

local OPENINGS = {
    apiary = { "beehive", "to 0 2, shove east, wait 3" },
    armoury = { "sentinel", "to 0 2, shove east" },
    chapel = { "candle_priest", "to 0 2, shove east, wait 2" },
    fairy_ring = { "puffball", "to 0 2, shove east" },
    flooded_cellar = { "slime", "to 4 3, north" },
    hayloft = { "ember_newt", "to 0 2, shove east, wait 2" },
    ice_house = { "skeleton", "to 1 1, shove east" },
    magazine = { "imp", "to 0 2, shove east, wait 6" },
    nursery = { "ankle_biter", "to 1 1, shove east" },
    pantry = { "slime", "shove east" },
    spider_larder = { "spider", "to 0 2, shove east, wait 2" },
    troll_bed = { "troll", "to 0 2, shove east, wait" },
    wine_rack = { "ankle_biter", "to 0 2, shove east, wait 2" },
}

for name, opening in pairs(OPENINGS) do
    TestGuards["test_" .. name] = function()
        local visit = Visit(name)
        local guards = visit:count(opening[1])
        lu.assertFalse(visit:isHurt(opening[1]))
        visit:play(opening[2])
        lu.assertTrue(visit:isHurt(opening[1]) or visit:count(opening[1]) < guards)
        lu.assertEquals(visit:loss(), 0, visit.scenario:said())
    end
end

local function isStirring(visit, kind)
    return lists.find(visit.level:entities(kind), function(monster)
        return not monster:hasStatus("asleep") and monster.strategy ~= "perched"
    end) ~= nil
end

function TestGuards.testGargoyleWalk()
    lu.assertTrue(isStirring(Visit("gargoyle_walk"):play("to 6 2, wait 2"), "gargoyle"))
    local visit = Visit("gargoyle_walk"):play("to 0 4, to 4 4, to 4 2"):take("east")
    lu.assertFalse(isStirring(visit, "gargoyle"))
end

function TestGuards.testMagpieNest()
    local visit = Visit("magpie_nest", { isRestless = true })
    lu.assertTrue(isStirring(visit:play("lamp bright, wait 20"), "magpie"))
    visit = Visit("magpie_nest", { isRestless = true }):play("lamp shuttered, wait 20")
    lu.assertFalse(isStirring(visit, "magpie"))
    lu.assertTrue(visit:find("magpie"):isLit())
end

function TestGuards.testReadingRoom()
    local visit = Visit("reading_room", { isRestless = true }):play("to 2 2, east")
    lu.assertTrue(isStirring(visit, "bat"))
    Visit("reading_room"):play("to 4 0"):take("south")
end

function TestGuards.testRockPool()
    local visit = Visit("rock_pool"):play("to 1 2, east, use scroll_thunder")
    lu.assertEquals({ visit:isHurt("crab"), visit:loss() }, { true, 0 })
end

function TestGuards.testTrapRoom()
    local visit = Visit("trap_room")
    visit:tile(4, 1):moveEntity(visit:find("boar"))
    lu.assertTrue(visit:play("east"):isHurt("boar"))
end

function TestGuards.testTwoChests()
    lu.assertTrue(Visit("two_chests"):play("to 6 1, west, wait 6"):loss() > 0)
    local visit = Visit("two_chests"):play("to 5 0, south, to 2 1, shove east")
    lu.assertTrue(visit:isHurt("mimic"))
end

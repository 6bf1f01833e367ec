local Scenario = require("dungeon.Scenario")
local hill = require("tests.hill")
local lu = require("luaunit")

TestVillage = {}

---Has her fetch some of a place's sheep in one drove.
---@param scenario Scenario
---@param place string
---@param count integer
local function fetch(scenario, place, count)
    hill.visit(scenario, place)
    scenario.level.hasHadRustler = true
    for _ = 1, count do
        hill.meet(scenario, "stray")
    end
    hill.goHome(scenario)
end

function TestVillage:testOneDrovePaysBetterThanThreeTrips()
    local bold, careful = Scenario({}), Scenario({})
    fetch(bold, "sheepwash", 3)
    for _ = 1, 3 do
        fetch(careful, "sheepwash", 1)
    end
    lu.assertEquals({ bold.player.gold, careful.player.gold }, { 9, 3 })
    lu.assertEquals(hill.count(careful, "penned_sheep"), 3)
end

function TestVillage:testEverySeedHasNineSheep()
    for seed = 1, 3 do
        local scenario, count = Scenario({ seed = seed }), 0
        for _, place in ipairs({ "sheepwash", "burrows", "court" }) do
            hill.visit(scenario, place)
            count = count + hill.count(scenario, "stray")
            hill.goHome(scenario)
        end
        lu.assertEquals(count, 9)
    end
end

function TestVillage:testTheDoormanWantsFiveInTheFold()
    local scenario = Scenario({})
    fetch(scenario, "burrows", 4)
    hill.meet(scenario, "doorman")
    lu.assertEquals(hill.count(scenario, "front_door"), 0)
    fetch(scenario, "sheepwash", 1)
    hill.meet(scenario, "doorman")
    lu.assertEquals(hill.count(scenario, "front_door"), 1)
end

function TestVillage:testWithTooManyRustledSheCanWaitAYearAndFindThemAtCourt()
    local scenario = Scenario({})
    scenario.run.flock = { "home", "home", "rustled", "rustled", "rustled" }
    hill.meet(scenario, "doorman")
    hill.answer(scenario, "Wait")
    lu.assertEquals({ hill.count(scenario, "front_door"), scenario.run.yearsSlept }, { 1, 1 })
    hill.visit(scenario, "court")
    lu.assertEquals(hill.count(scenario, "stray"), 2 + 3)
end

function TestVillage:testTheWagerIsGoldNowAndScoreIfSheSleeps()
    local scenario = Scenario({})
    hill.meet(scenario, "reeve")
    hill.answer(scenario, "Stake")
    fetch(scenario, "burrows", 4)
    lu.assertEquals(scenario.run:score(), 400 + 8 + 16)
    scenario.run.yearsSlept = 1
    lu.assertEquals(scenario.run:score(), 400 + 8 + 16 - 150 - 200)
end

function TestVillage:testAuntPurlGivesNoCredit()
    local scenario = Scenario({})
    scenario.player.gold = 10
    for _, ware in ipairs({ "cardigan", "ferrule" }) do
        hill.meet(scenario, "aunt_purl")
        hill.answer(scenario, ware)
    end
    lu.assertFalse(scenario.player:carries("cardigan"))
    lu.assertTrue(scenario.player:wears("ferrule"))
    lu.assertEquals(scenario.player.gold, 1)
end

function TestVillage:testExploringLeadsToTheHoleThatSheHasNotTried()
    local scenario = Scenario({})
    hill.meet(scenario, "hole")
    hill.goHome(scenario)
    scenario:play("wait")
    lu.assertEquals(scenario.level.exit, scenario.level:entities("hole")[2]:tile())
end

local hill = require("tests.hill")
local lu = require("luaunit")

TestWinks = {}

---@param picture string With a stray to her east.
---@param garment? string
---@return integer winks Gained in 24 turns with that stray at heel.
local function winksFrom(picture, garment)
    local scenario = hill.scenario(picture)
    if garment then
        scenario.player:receive(garment)
    end
    scenario:play("east")
    hill.wait(scenario, 23)
    return scenario.run.winks
end

function TestWinks:testTheAldermanCountsForFourSheep()
    lu.assertEquals({ winksFrom("@."), winksFrom("@s"), winksFrom("@A") }, { 0, 4, 16 })
end

function TestWinks:testTheCardiganIsCosyAndTheVestIsNot()
    lu.assertEquals({ winksFrom("@s", "cardigan"), winksFrom("@s", "itchy_vest") }, { 8, 0 })
end

function TestWinks:testEachSheepAtHeelAddsToHerBlows()
    local scenario = hill.scenario("s@s")
    scenario:play("east", "west")
    lu.assertEquals(scenario.player:adjust("blow", 3), 5)
end

function TestWinks:testTeaIsPainlessAndNettlesAreFree()
    local scenario = hill.scenario('@"')
    scenario.run.winks = 35
    scenario.player:receive("tea")
    scenario:play("use tea", "east")
    lu.assertEquals(scenario.run.winks, 5)
    lu.assertEquals(scenario.player.sheet.health, 21)
    scenario:assertPicture(".@")
end

function TestWinks:testFortyCostAYearAndLetAWolfIntoTheFlock()
    local scenario = hill.scenario([[
        .......
        ..@s...
        .......
    ]])
    scenario:play("east")
    scenario.run.winks = 40
    scenario:assertSurvivesLoading("wait")
    lu.assertEquals({ scenario.run.yearsSlept, scenario.run.winks }, { 1, 0 })
    lu.assertEquals(scenario.run.flock, { "astray" })
    lu.assertEquals({ hill.count(scenario, "stray"), hill.count(scenario, "woolly") }, { 1, 2 })
end

function TestWinks:testADefeatCostsAYearToo()
    local scenario = hill.scenario("@s..")
    scenario:play("east")
    scenario.player:hurt(100)
    scenario:play("wait")
    lu.assertEquals(scenario.run.yearsSlept, 1)
    lu.assertEquals(hill.count(scenario, "ewe"), 0)
end

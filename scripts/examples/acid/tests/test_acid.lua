local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestAcid = {}

---Pours acid on a cell that holds something else, and lets a turn pass.
local function mixedWith(element)
    local scenario = Scenario("@.#.")
    local tile = scenario.level:tile(3, 0)
    tile:pour(element)
    tile:pour("acid")
    scenario:play("wait")
    return tile
end

function TestAcid:testItEatsGrassAndLeavesSmoke()
    local tile = mixedWith("grass")
    lu.assertEquals(tile:amountOf("grass"), 0)
    lu.assertTrue(tile:amountOf("smoke") > 0)
end

function TestAcid:testItTurnsIceToMarshGas()
    local tile = mixedWith("ice")
    lu.assertEquals(tile:amountOf("ice"), 0)
    lu.assertTrue(tile:amountOf("marsh_gas") > 0)
end

function TestAcid:testWaterBoilsItAway()
    local tile = mixedWith("water")
    lu.assertEquals(tile:amountOf("acid"), 0)
    lu.assertTrue(tile:amountOf("steam") > 0)
end

function TestAcid:testItBurnsWhoeverStepsInIt()
    local scenario = Scenario("@a.", { a = "acid" })
    scenario:play("east")
    lu.assertEquals(scenario.player.sheet.health, scenario.player.sheet.maxHealth - 3)
    lu.assertStrContains(scenario:said():lower(), "the acid")
end

function TestAcid:testAFlaskMakesAPoolThatSpreadsAndDries()
    local scenario = Scenario("@.......")
    scenario.player.inventory:add("flask")
    scenario:play("throw flask of acid 5 0")
    lu.assertTrue(scenario.level:tile(6, 0):amountOf("acid") > 0)
    for _ = 1, 40 do
        scenario:play("wait")
    end
    lu.assertEquals(scenario.level:tile(5, 0):amountOf("acid"), 0)
end

local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestMole = {}

local function meeting(picture)
    local scenario = Scenario(picture, { m = "mole" }, { unaware = true, lamp = true })
    return scenario, scenario:get("m")
end

function TestMole:testItDoesNotSeeABrightLamp()
    local scenario, mole = meeting("@.....m")
    scenario:play("wait", "wait", "wait")
    lu.assertTrue(mole:isLit())
    lu.assertEquals(mole.awareness, "wandering")
end

function TestMole:testItHearsAStepRoundACornerAndComesToBite()
    local scenario, mole = meeting([[
        m....
        ####.
        ##@..
    ]])
    scenario:play("east")
    lu.assertEquals(mole.awareness, "searching")
    for _ = 1, 8 do
        scenario:play("wait")
    end
    lu.assertEquals(scenario:eventsOf("attacked")[1].attacker, mole)
end

function TestMole:testANoiseElsewhereDrawsItOff()
    local scenario, mole = meeting("@....m.....")
    scenario.level:tile(10, 0):noise(4)
    scenario:play("wait", "wait", "wait")
    lu.assertEquals(mole:tile().x, 8)
end

local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestGrotto = {}

local function entered(seed)
    local scenario = Scenario("$.@.", { G = "grotto_mouth", ["$"] = "gold" }, seed)
    scenario.level:spawn("grotto_mouth", scenario.level:tile(3, 0), { destination = "grotto" })
    scenario:play("east")
    return scenario, scenario.run
end

function TestGrotto:testItAlwaysHasItsSpring()
    for seed = 1, 10 do
        local _, run = entered(seed)
        lu.assertEquals(run.level:place().id, "grotto:grotto")
        lu.assertNotNil(run.level:entities("fountain")[1])
    end
end

function TestGrotto:testItCanBeLeftAndEnteredAgainAsItWas()
    local scenario, run = entered(1)
    for _, monster in ipairs(run.level:entities("monster")) do
        monster:remove()
    end
    local spring = run.level:entities("fountain")[1]:tile()
    local x, y = spring.x, spring.y

    scenario:play("ascend")
    scenario:assertPicture("$.@G")

    scenario:play("east")
    lu.assertEquals(run.level:place().id, "grotto:grotto")
    lu.assertEquals(run.level:entities("monster"), {})
    lu.assertNotNil(run.level:tile(x, y):find("fountain"))
end

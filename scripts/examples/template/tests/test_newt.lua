local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestNewt = {}

-- In a picture, '@' is Dot, '.' is floor and '#' is rock. The legend gives the rest.
function TestNewt:testItBacksAwayWhenDotIsNear()
    local scenario = Scenario("@.n..", { n = "newt" })
    scenario:play("wait")
    lu.assertEquals(scenario:get("n"):rangeTo(scenario.player), 3)
end

function TestNewt:testItEatsMushroomsThatItStepsOn()
    local scenario = Scenario("@.nm", { n = "newt", m = "mushrooms" })
    scenario:play("wait")
    lu.assertFalse(scenario:get("m"):exists())
end

local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestSupper = {}

-- In a picture, '@' is the hero, '.' is floor and '#' is rock. The legend gives the rest.
function TestSupper:testACrumbIsEaten()
    local scenario = Scenario("@,", { [","] = "crumb" })
    scenario:play("east")
    lu.assertEquals(scenario.player.crumbs, 1)
end

function TestSupper:testTheCheeseWinsTheGame()
    local scenario = Scenario("@%", { ["%"] = "big_cheese" })
    scenario:play("east")
    lu.assertEquals(scenario.run.result, "won")
end

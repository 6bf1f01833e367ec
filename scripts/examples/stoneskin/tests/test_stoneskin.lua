local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestStoneskin = {}

function TestStoneskin:testItLastsThirtyTurns()
    local scenario = Scenario("@d", { d = "draught" })
    scenario:play("east", "use 1")
    for _ = 2, 30 do
        lu.assertEquals(scenario.player:stat("armour"), 6)
        scenario:play("wait")
    end
    lu.assertEquals(scenario.player:stat("armour"), 0)
    lu.assertStrContains(scenario:said(), "Dot softens again.")
end

local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestTeleporter = {}

function TestTeleporter:testItGoesOneWayAndLightsTheArrival()
    local scenario = Scenario("@O#222", { O = "teleporter" })
    scenario:get("O").target = scenario.level:tile(4, 0)
    scenario:play("east")
    lu.assertTrue(scenario.level:tile(5, 0):isLit())
    scenario:play("east", "west")
    lu.assertEquals(scenario.player:tile().x, 4)
end

local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestPlate = {}

function TestPlate:testThePlateRaisesThePortcullis()
    local scenario = Scenario("p.@22", { p = "plate" })
    scenario:get("p").door = scenario:connect(2, 0, "east", "portcullis")
    scenario:play("east")
    lu.assertStrContains(scenario:said(), "The portcullis is down")
    scenario:play("west", "west", "east", "east", "east")
    lu.assertEquals(scenario.player:tile().x, 3)
end

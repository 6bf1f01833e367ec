local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestThief = {}

function TestThief:testItStealsRunsAndDropsItsHaul()
    local scenario = Scenario("@t....", { t = "thief" })
    local thief, player = scenario:get("t"), scenario.player
    player.gold = 30
    for _ = 1, 12 do
        scenario:play("wait")
    end
    lu.assertEquals({ player.gold, thief:rangeTo(player) }, { 15, 5 })

    player.sheet.strength = 100
    for _ = 1, 20 do
        scenario:play("east")
    end
    lu.assertFalse(thief:exists())
    lu.assertTrue(player.gold >= 30)
end

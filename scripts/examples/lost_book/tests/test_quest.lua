local Scenario = require("dungeon.Scenario")
local lu = require("luaunit")

TestQuest = {}

function TestQuest:testTheBookIsRewardedOnce()
    local scenario = Scenario("S@b", { S = "scholar", b = "book" })
    scenario:play("west")
    lu.assertStrContains(scenario:said(), "New quest: Overdue")
    lu.assertNil(scenario.run:quest("overdue").isDone)
    scenario:play("east", "west", "west", "west")
    lu.assertTrue(scenario.run:quest("overdue").isDone)
    lu.assertEquals(scenario.player.inventory:count("elixir"), 1)
    lu.assertFalse(scenario.player:carries("book"))
end

-- Faults that `hunt` found in the shipped content.
local Scenario = require("dungeon.Scenario")

TestHunted = {}

function TestHunted.testHalfOfAHardenedJellyIsWithinItsGreatestHealth()
    local scenario = Scenario("@j\n..", { j = "jelly" }, { seed = 2 })
    scenario:get("j").sheet.maxHealth = 57
    scenario:get("j").sheet.health = 57
    scenario:assertSound("east")
end

function TestHunted.testTheDivaDoesNotTakeAStageThatHerAdmirerHas()
    local scenario = Scenario(".@.\n..d\n.g.", { d = "diva", g = "great_bell" }, { seed = 3 })
    for _ = 1, 16 do
        scenario:assertSound("wait")
    end
    scenario:assertSound("north", "west", "east", "west", "wait")
end

function TestHunted.testAGuestWhoWasNeverAMonsterComesDownstairs()
    local scenario = Scenario("g@", { g = "guest" })
    scenario:put(0, 0, "way_down")
    scenario.player:learn("open_house")
    scenario:assertSound("west")
    assert(scenario.run.level.depth == 2 and scenario.run.level:entities("guest")[1])
end

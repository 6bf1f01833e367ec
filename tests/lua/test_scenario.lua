local Scenario = require("games.dungeon.rules.run.Scenario")
local lu = require("luaunit")
local support = require("support")

TestScenario = {}

function TestScenario.testScriptedDiceDecideABlow()
    local scenario = Scenario("@s", { s = "slime" })
    local slime = scenario:get("s")
    support.always(slime, support.Moves.stay)
    slime.sheet.health, slime.sheet.maxHealth = 9, 9
    local dice = scenario:roll("high", "low", 3, 0)
    scenario:play("east", "east")
    lu.assertEquals({ slime.sheet.health, dice.results }, { 6, {} })
    lu.assertStrContains(scenario:said(), "Dot misses")
end

function TestScenario.testAMonstersDiceChooseItsStep()
    local scenario = Scenario("@#.s.", { s = "slime" })
    support.always(scenario:get("s"), support.Moves.random)
    scenario:rollFor(scenario:get("s"), 4, 2, 2)
    scenario:play("wait")
    scenario:assertPicture("@#s..")
    scenario:play("wait", "wait")
    scenario:assertPicture("@#..s")
end

function TestScenario.testARollThatDoesNotFitIsAnError()
    local dice = Scenario("@"):roll(7, true, 0.5, false, 0.25)
    lu.assertErrorMsgContains("7 next, where a whole number from 1 to 6", dice.between, dice, 1, 6)
    lu.assertErrorMsgContains("true next, where a fraction", dice.fraction, dice)
    lu.assertErrorMsgContains("0.5 next, where true or false", dice.chance, dice, 1)
    lu.assertEquals({ dice:chance(1), dice:fraction(), dice:chance(1) }, { false, 0.25, true })
end

function TestScenario.testAPictureThatDiffersIsShownBesideTheRealOne()
    local scenario = Scenario("@k2\n#.2", { k = "key" })
    scenario:assertPicture("  @k2\r\n  #.2\n")
    scenario:play("go 1 1")
    local both = "to be\n@k2\n#.2\nbut it is\n.@2\n#.2"
    lu.assertErrorMsgContains(both, scenario.assertPicture, scenario, "@k2\n#.2")
end

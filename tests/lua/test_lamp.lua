local lu = require("luaunit")
local numbers = require("games.dungeon.rules.numbers")
local stage = require("stage")
local support = require("support")

local HALL, LIT = "@" .. ("."):rep(20), { lamp = true }

local function farthestLit(scenario)
    local x = 0
    while scenario.level:tile(x + 1, 0):isLit() do
        x = x + 1
    end
    return x
end

TestLamp = {}

function TestLamp.testEachSettingShowsAndBurnsItsShare()
    for setting, expected in pairs({ bright = { 7, 20 }, low = { 4, 10 }, shuttered = { 2, 0 } }) do
        local scenario = stage.of(HALL, LIT)
        scenario:play("lamp " .. setting)
        local before = scenario.player.oil
        stage.wait(scenario, 10)
        lu.assertEquals({ farthestLit(scenario), before - scenario.player.oil }, expected)
    end
end

function TestLamp.testAMisspeltSettingTakesNoTurn()
    local scenario = stage.of(HALL, LIT)
    scenario:play("lamp", "lamp dim", "lamp bright")
    lu.assertEquals(scenario.run.turn, 0)
    lu.assertStrContains(scenario:said(), "bright, low or shuttered")
end

function TestLamp.testItDoesNotRunDownInAScenarioUnlessAsked()
    local scenario = stage.of(HALL)
    stage.wait(scenario, 5)
    lu.assertEquals(scenario.player.oil, numbers.lampOil)
end

function TestLamp.testOnlyABrightLampWakesSleepers()
    for setting, wakes in pairs({ bright = true, low = false, shuttered = false }) do
        local scenario = stage.of("@..d", LIT)
        scenario.player.lamp = setting
        scenario:get("d"):addStatus("asleep", 1000000)
        stage.wait(scenario, 30)
        lu.assertEquals(not scenario:get("d"):hasStatus("asleep"), wakes, setting)
    end
end

function TestLamp.testRestCostsOilEvenWithTheLampShuttered()
    local scenario = stage.of(HALL, LIT)
    local player = scenario.player
    player.lamp, player.sheet.health = "shuttered", 15
    support.withNumber("restHunterChance", 0, function()
        scenario:play("rest")
    end)
    lu.assertEquals(
        { player.sheet.health, player.oil },
        { 20, numbers.lampOil - 5 * numbers.restOil }
    )
end

function TestLamp.testWithNoOilThereIsNoRest()
    local scenario = stage.of(HALL, LIT)
    scenario.player.oil, scenario.player.sheet.health = 0, 15
    lu.assertStrContains(support.pursue(scenario, "rest"), "takes oil")
    stage.wait(scenario, 6)
    lu.assertEquals(scenario.player.sheet.health, 15)
end

function TestLamp.testAFlaskFillsItWhenItRunsDry()
    local scenario = stage.of(HALL, LIT)
    scenario.player.oil = 2
    scenario.player.inventory:add("oil_flask")
    scenario:play("wait")
    lu.assertEquals(scenario.player.oil, numbers.flaskOil)
    lu.assertFalse(scenario.player:carries("oil_flask"))
end

function TestLamp.testExploringStopsAsItGoesOut()
    local scenario = stage.of(HALL, LIT)
    scenario.player.oil = 6
    scenario:play("explore")
    lu.assertEquals({ scenario.player:tile().x, scenario.player:lightRadius() }, { 3, 2 })
end

function TestLamp.testOilCanBePouredAndLit()
    local scenario = stage.of("@....d", LIT)
    scenario.player.inventory:add("oil_flask")
    scenario:play("throw oil_flask 4 0", "east")
    local before = scenario.player.oil
    scenario:play("kindle east")
    lu.assertEquals(before - scenario.player.oil, numbers.kindleOil + 2)
    stage.wait(scenario, 3)
    lu.assertTrue(scenario:get("d"):hasStatus("burning"))
end

local function darkened()
    local scenario = stage.of((("."):rep(21) .. "\n"):rep(6) .. HALL, LIT)
    scenario.player.oil = 0
    return scenario
end

function TestLamp.testTheDarkSendsShadesMoreAndMore()
    local scenario, counts = darkened(), { 0, 0 }
    for turn = 0, 199 do
        scenario:play("wait")
        for _, shade in ipairs(scenario.level:entities("shade")) do
            counts[turn // 100 + 1] = counts[turn // 100 + 1] + 1
            shade:remove()
        end
    end
    lu.assertTrue(counts[1] > 0 and counts[2] >= 2 * counts[1], table.concat(counts, " "))
end

function TestLamp.testTheDarkNeverMakesAStoryGameUnwinnable()
    local scenario = darkened()
    while scenario.run.score.defeats == 0 and scenario.run.turn < 500 do
        scenario:play("wait")
    end
    lu.assertTrue(scenario.player.oil >= 100)
    stage.wait(scenario, 30)
    lu.assertEquals(scenario.level:entities("shade"), {})
end

function TestLamp.testSheSeesWhatAFireLightsHoweverFarOff()
    local scenario = stage.of(HALL)
    scenario.level:tile(16, 0):pour("fire")
    scenario:play("lamp shuttered")
    local lit = {}
    for x = 0, 20 do
        lit[x + 1] = scenario.level:tile(x, 0):isLit() and "x" or "."
    end
    lu.assertEquals(table.concat(lit), "xxx..........xxxxxxx.")
end

function TestLamp.testAGlowingThingLightsItsSurroundingsButNotThroughAWall()
    local scenario = stage.of("@.........d.2d")
    for _, dummy in ipairs(scenario.level:entities("dummy")) do
        dummy:setLight(1)
    end
    scenario:play("wait")
    lu.assertEquals(#scenario.player:monstersInSight(), 1)
    lu.assertTrue(scenario.level:tile(11, 0):isLit())
    lu.assertFalse(scenario.level:tile(8, 0):isLit())
end

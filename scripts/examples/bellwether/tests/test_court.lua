local Scenario = require("dungeon.Scenario")
local hill = require("tests.hill")
local lu = require("luaunit")

TestCourt = {}

---@return Scenario
local function atCourt()
    local scenario = Scenario({})
    hill.visit(scenario, "court")
    scenario.level:reveal()
    return scenario
end

---@param scenario Scenario
---@param words string Of her answer to the Queen.
local function bargain(scenario, words)
    hill.meet(scenario, "hill_queen")
    hill.answer(scenario, words)
    lu.assertEquals(hill.count(scenario, "alderman"), 1)
end

---Walks until she is home or asleep.
---@param scenario Scenario
local function walkOut(scenario)
    for _ = 1, 10 do
        if scenario.level:place().side and not scenario.run.yearsSlept then
            scenario:play("ascend")
        end
    end
end

function TestCourt:testTheCardiganBuysAQuietWalkHomeAndTheGame()
    local scenario = atCourt()
    scenario.player:receive("cardigan")
    bargain(scenario, "cardigan")
    lu.assertFalse(scenario.player:carries("cardigan"))
    walkOut(scenario)
    hill.meet(scenario, "fold_gate")
    lu.assertEquals(scenario.run.result, "won")
    lu.assertNil(scenario.run.yearsSlept)
end

function TestCourt:testAfterTheSongTheHallIsJustTooLong()
    local scenario = atCourt()
    bargain(scenario, "song")
    walkOut(scenario)
    lu.assertEquals(scenario.run.yearsSlept, 1)
    lu.assertTrue(scenario.player:tile():rangeTo(scenario.level.start) < 10)
end

function TestCourt:testTwoEwesAreGoneForGood()
    local scenario = atCourt()
    hill.meet(scenario, "stray")
    hill.meet(scenario, "stray")
    bargain(scenario, "ewes")
    lu.assertEquals(scenario.run.flock, { "given", "given" })
end

function TestCourt:testTakingHimWakesTheStatues()
    local scenario = atCourt()
    bargain(scenario, "take him")
    lu.assertEquals(hill.count(scenario, "stone_ram"), 2)
end

function TestCourt:testWithNothingToOfferSheHasOnlyTwoAnswers()
    local scenario = atCourt()
    hill.meet(scenario, "hill_queen")
    lu.assertEquals(#assert(scenario.run:choice()).options, 2)
end

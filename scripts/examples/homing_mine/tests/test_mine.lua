local Scenario = require("asteroids.Scenario")
local lu = require("luaunit")

TestMine = {}

function TestMine.testItFindsTheShipAcrossAnEdge()
    local scenario = Scenario()
    scenario:add("ship", { x = 50, y = 400 })
    scenario:add("mine", { x = 1150, y = 400 })
    scenario:play(4)
    lu.assertEquals({ scenario:count("ship"), scenario:count("mine") }, { 0, 0 })
end

function TestMine.testShootingItScores()
    local scenario = Scenario()
    scenario:add("ship", { x = 100, y = 400, angle = 0 })
    scenario:add("mine", { x = 400, y = 400 })
    scenario:play(1, "fire")
    lu.assertEquals({ scenario:count("ship"), scenario.universe.score.points }, { 1, 500 })
end

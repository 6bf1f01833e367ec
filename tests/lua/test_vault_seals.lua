-- Each sealed vault: a plan that opens it, and the likeliest one that does not.
local Visit = require("vaulting")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")

local SAUCEPANS = { name = "saucepans", sprite = "key", slot = "body", bonus = { noise = 1 } }
registry:add("item", "saucepans", SAUCEPANS)

TestSeals = {}

local PLANS = {
    counterweight = {
        opens = "to 0 2, shove east, to 6 1",
        fails = "to 1 1, shove south, to 6 1, south",
    },
    dog_leg = {
        opens = "shove east, to 4 0, shove south, to 6 3",
        fails = "to 1 0, shove south, to 4 3, to 6 3",
    },
    two_stones = {
        opens = "to 0 2, shove east, to 2 5, shove north, to 1 2, shove east, to 6 4",
        fails = "to 2 5, shove north, to 0 2, shove east, to 1 2, shove east, to 6 4",
    },
    sleeping_partner = { opens = "east, shove east", fails = "east, to 3 1" },
    curling_sheet = {
        opens = "to 0 3, shove east, to 1 1, shove east",
        fails = "east, shove east, to 0 3, shove east",
    },
    dinner_gong = { opens = "shove east", fails = "to 6 1, east" },
    two_gongs = {
        opens = "to 8 0, shove south, to 5 1, shove west, shove east",
        fails = "to 5 1, shove west, shove east",
    },
    either_or = {
        opens = "shove east, to 1 4",
        fails = "to 1 0, shove south, lamp bright, to 8 1",
    },
    conservatory = {
        opens = "to 3 3, kindle north, to 9 3, lamp bright",
        fails = "lamp bright, to 1 3, to 9 3",
    },
    moon_garden = {
        opens = "to 2 2, shove north, to 4 3, shove east, lamp shuttered, wait 6",
        fails = "lamp shuttered, to 3 3, wait 2",
    },
    night_and_day = {
        opens = "to 2 0, shove south, to 1 3, shove east, lamp shuttered",
        fails = "to 2 0, shove south, lamp shuttered, to 7 2, lamp bright",
    },
    periscope = { opens = "to 4 4, north, to 4 0, south", fails = "to 4 0, south, wait 2" },
    hall_of_mirrors = {
        opens = "to 6 1, south, to 3 5, north, to 3 0, south",
        fails = "to 6 1, south, to 6 5, north, to 3 5, north, to 3 0, south",
    },
    sun_trap = {
        opens = "to 4 0, south, to 4 4, north, north",
        fails = "to 4 0, south, to 4 4, north, wait 3",
    },
    eclipse = { opens = "to 4 1, shove south", fails = "to 6 3, wait" },
    two_wicks = {
        opens = "to 5 0, shove south, kindle south, wait 6",
        fails = "kindle east, to 10 0, south, wait 4, kindle west",
    },
    blackout = {
        opens = "shove east, to 8 3, kindle west, lamp shuttered, wait 3",
        fails = "shove east, lamp shuttered, wait 8",
    },
    tiptoe = { opens = "east, to 6 2, west, west", fails = "to 2 2, east, east" },
    wet_boards = {
        opens = "to 5 3, kindle west, west, north, west",
        fails = "to 1 2, east, east",
    },
    dance_floor = {
        opens = "to 5 2, west, west, west, wait 4",
        fails = "to 5 2, east, west, west, west, wait 4",
    },
    fernery = {
        opens = "to 2 1, shove south, to 0 2, shove east",
        fails = "to 0 2, shove east, wait 5",
    },
    thaw = { opens = "to 5 3, kindle north, wait", fails = "to 5 0, kindle south, wait 3" },
    egg_timer = {
        opens = "to 2 1, kindle east, wait 12, west, to 7 1",
        fails = "to 2 1, west, north, to 7 0, south",
    },
    toll_shrine = { opens = "to 3 2, south, choose 1", fails = "to 3 2, south, choose 3, north" },
    firing_range = { opens = "to 5 0, south", fails = "to 5 3, north" },
    shrine = { opens = "to 0 2, shove east, wait 2", fails = "to 4 2, east, east" },
    well_house = { opens = "to 3 2, shove east", fails = "to 4 1, shove south, wait 5" },
}

for name, plan in pairs(PLANS) do
    TestSeals["test_" .. name] = function()
        local wrong = Visit(name):play(plan.fails)
        lu.assertTrue(wrong:isSealed(), wrong.scenario:said())
        local right = Visit(name, { isRestless = name == "dance_floor" }):play(plan.opens)
        lu.assertFalse(right:isSealed(), right.scenario:picture() .. "\n" .. right.scenario:said())
    end
end

function TestSeals.testClankingWakesTheSleepersOfAHushBell()
    local visit = Visit("tiptoe")
    visit.player.inventory:add("saucepans")
    lu.assertTrue(visit:play("use saucepans, " .. PLANS.tiptoe.opens):isSealed())
end

function TestSeals.testABarrelWetsTheBoardsButIsHeard()
    local visit = Visit("wet_boards"):play("shove east")
    lu.assertStrContains(visit.scenario:said(), "The noise wakes")
end

function TestSeals.testADartRingsAGong()
    local visit = Visit("dinner_gong"):play("to 5 1")
    local gong = visit:find("gong"):tile()
    visit.player:receive("dart")
    lu.assertFalse(visit:play(("throw dart %d %d"):format(gong.x, gong.y)):isSealed())
end

function TestSeals.testTheBowlOpensWhatTheSealsDoNotAndTakesItsPrice()
    local visit = Visit("eclipse")
    visit.player.gold = 100
    lu.assertFalse(visit:play("to 6 0, south, choose 1"):isSealed())
    lu.assertEquals(visit.player.gold, 25)
    visit = Visit("toll_shrine"):play("to 3 2, south, choose 2")
    lu.assertEquals({ visit:isSealed(), visit.player.sheet.maxHealth }, { false, 297 })
end

function TestSeals.testASunbeamBurnsAndThawsOnItsWayToBeingRight()
    lu.assertEquals(Visit("periscope"):play("to 4 0, south, wait 3"):count("oil_barrel"), 0)
    local visit = Visit("hall_of_mirrors"):play("to 3 5, north, to 3 0, south")
    lu.assertEquals({ visit:count("frozen_beast"), visit:count("serpent") }, { 0, 1 })
end

function TestSeals.testTheFreeWayToThawLetsOutTheLodger()
    local visit = Visit("thaw"):play("to 0 2, shove east, wait")
    lu.assertEquals({ visit:isSealed(), visit:count("frozen_beast") }, { false, 0 })
    lu.assertEquals(Visit("thaw"):play(PLANS.thaw.opens):count("frozen_beast"), 1)
end

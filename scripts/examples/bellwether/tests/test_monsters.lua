local dungeon = require("dungeon")
local hill = require("tests.hill")
local lu = require("luaunit")

TestWolf = {}

function TestWolf:testItBitesWhoeverTakesItForASheep()
    local scenario = hill.scenario("@w")
    scenario:play("east")
    lu.assertEquals(scenario:eventsOf("hurt")[1].amount, 6)
end

function TestWolf:testTheCrookTellsItFromASheep()
    local scenario = hill.scenario("s..@..w")
    scenario:play("ability crook east")
    local wolf = scenario.level:entities("wolf")[1] --[[@as Monster]]
    lu.assertTrue(wolf:hasStatus("stunned") and wolf:canReach(scenario.player))
    scenario.player:recharge("crook")
    scenario:play("ability crook west")
    lu.assertEquals(hill.count(scenario, "ewe"), 1)
    lu.assertEquals(scenario.player.sheet.health, 24)
end

function TestWolf:testACunningDisguiseHasNoTail()
    for option, hasTail in pairs({ shoddy = true, cunning = false }) do
        local scenario = hill.scenario("@.w", { disguises = option })
        scenario:play("wait")
        lu.assertEquals(assert(scenario:get("w").description):find("tail") ~= nil, hasTail)
    end
    lu.assertEquals(dungeon.definition("fleeced_wolf").name, dungeon.definition("stray").name)
end

function TestWolf:testExploringStopsAtTheSightOfAFleece()
    local scenario = hill.scenario("@..........w")
    scenario:play("explore")
    lu.assertStrContains(scenario:said(), "something woolly")
    lu.assertEquals(hill.count(scenario, "wolf"), 0)
end

TestTick = {}

function TestTick:testEachBiteMakesItStronger()
    local scenario = hill.scenario("@t")
    scenario:roll("low")
    scenario:play("wait")
    local tick = scenario:get("t") --[[@as Monster]]
    lu.assertEquals(tick:stat("strength"), 3)
end

function TestTick:testOneShoveIntoAWallPopsIt()
    local scenario = hill.scenario("@t#")
    scenario:play("shove east")
    scenario:assertPicture("@.#")
end

TestPoppy = {}

function TestPoppy:testItsYawnCostsWinksAndNoHealth()
    local scenario = hill.scenario(".@.p")
    scenario:play("wait", "wait")
    lu.assertEquals({ scenario.run.winks, scenario.player.sheet.health }, { 8, 24 })
end

function TestPoppy:testItsYawnCanBeLeftToAPursuer()
    local scenario = hill.scenario("..@.p.t")
    scenario:play("wait", "west")
    local tick = scenario:get("t") --[[@as Monster]]
    lu.assertTrue(tick:hasStatus("asleep"))
    lu.assertEquals(scenario.run.winks, 0)
end

TestRam = {}

local YARD = [[
    ......
    .@...R
]]

function TestRam:testItButtsWhoeverStaysPut()
    local scenario = hill.scenario(YARD)
    scenario:play("wait", "wait")
    lu.assertEquals(scenario.player.sheet.health, 16)
end

function TestRam:testASidestepCracksItOnTheWall()
    local scenario = hill.scenario(YARD)
    scenario:play("wait", "north")
    scenario:assertPicture(".@....\nR.....")
    local ram = scenario:get("R") --[[@as Monster]]
    lu.assertEquals(ram.sheet.maxHealth - ram.sheet.health, 7)
end

function TestRam:testASheepInItsWayGoesAstray()
    local scenario = hill.scenario("@s...R")
    scenario:play("east", "wait")
    lu.assertEquals(scenario.run.flock, { "astray" })
    lu.assertEquals(scenario.player.sheet.health, 24)
end

TestRustler = {}

---@return Scenario scenario In which a ewe has just been bagged.
local function robbed()
    local scenario = hill.scenario("@sr.......")
    scenario:play("east")
    lu.assertEquals(scenario.run.flock, { "rustled" })
    return scenario
end

function TestRustler:testTheCrookEmptiesItsSack()
    local scenario = robbed()
    scenario:play("ability crook east")
    lu.assertEquals(scenario.run.flock, { "following" })
end

function TestRustler:testSoDoesFellingIt()
    local scenario = robbed()
    local rustler = scenario:get("r") --[[@as Monster]]
    rustler:hurt(100)
    lu.assertEquals(scenario.run.flock, { "following" })
end

function TestRustler:testLeftAloneItGoesToGround()
    local scenario = robbed()
    hill.wait(scenario, 12)
    lu.assertEquals(hill.count(scenario, "monster"), 0)
end

function TestRustler:testAThirdSheepDrawsOne()
    local scenario = hill.scenario([[
        .s.........
        s@s........
    ]])
    scenario:play("north", "west")
    lu.assertEquals(hill.count(scenario, "rustler"), 0)
    scenario:play("east")
    lu.assertEquals(hill.count(scenario, "rustler"), 1)
end

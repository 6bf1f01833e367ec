-- The habits of the regions' own monsters, and the answers that their descriptions offer.
local lists = require("engine.base.lists")
local lu = require("luaunit")
local shoves = require("games.dungeon.rules.shoves")
local stage = require("stage")

local lossOf, wait = stage.lossOf, stage.wait

---The hero is given health to spare. The monster is drawn as m.
local function facing(kind, picture, legend, options)
    legend = legend or {}
    legend.m = kind
    local scenario = stage.of(picture, options, legend)
    scenario.player.sheet.health, scenario.player.sheet.maxHealth = 200, 200
    scenario.level:relight()
    return scenario, scenario:get("m"), scenario.player
end

local function flood(scenario, fromX, toX, y)
    for x = fromX, toX do
        scenario.level:tile(x, y or 0):pour("water")
    end
end

local function hit(scenario, direction)
    scenario:roll("low", "low", "low")
    scenario:play(direction)
end

TestCellarFolk = {}

function TestCellarFolk.testADraymansBarrelCanBeSentBack()
    local scenario, drayman, player = facing("drayman", ".......\n.......\n..@..m.\n.......")
    scenario:play("wait", "north", "west", "south", "shove east")
    lu.assertEquals({ lossOf(player), drayman:hasStatus("stunned") }, { 0, true })
end

function TestCellarFolk.testABroomSweepsToItsRight()
    local scenario, _, player = facing("mad_broom", "..\n@m\n..")
    wait(scenario, 2)
    lu.assertEquals({ player:tile().x, player:tile().y }, { 0, 2 })
end

function TestCellarFolk.testAGooseCallsTheNeighboursUnlessItIsWinded()
    for command, calls in pairs({ wait = 1, ["shove east"] = 0 }) do
        local scenario, goose = facing("guard_goose", "d..........@m")
        scenario:play("wait", command, "wait")
        local honks = lists.filter(scenario:eventsOf("heard"), function(event)
            return event.source == goose and event.entity == scenario:get("d")
        end)
        lu.assertEquals(#honks, calls, command)
    end
end

function TestCellarFolk.testAShieldBearerCoversNearFriendsUntilItIsStunned()
    local scenario, bearer = facing("shield_bearer", "@.dm#e")
    scenario:play("wait")
    local function armours()
        return { scenario:get("d"):stat("armour"), scenario:get("e"):stat("armour") }
    end
    lu.assertEquals({ armours(), bearer:stat("armour") }, { { 12, 0 }, 0 })
    bearer:addStatus("stunned", 5)
    wait(scenario, 2)
    lu.assertEquals(armours(), { 0, 0 })
end

TestOrchardFolk = {}

function TestOrchardFolk.testAHedgehogPricksUnlessItIsStunned()
    for turns, pricks in pairs({ [0] = true, [5] = false }) do
        local scenario, hedgehog = facing("hedgehog", "@m")
        if turns > 0 then
            hedgehog:addStatus("stunned", turns)
        end
        hit(scenario, "east")
        lu.assertEquals(scenario:said():find("spines") ~= nil, pricks)
    end
end

function TestOrchardFolk.testAHedgehogIsAWorseThingToHaveShovedAtOne()
    local losses = lists.map({ "hedgehog", "brute" }, function(kind)
        local scenario = facing(kind, "@md")
        scenario:play("shove east")
        return lossOf(scenario:get("d"))
    end)
    lu.assertEquals(losses[1] - losses[2], 6)
end

function TestOrchardFolk.testACrabAppleThrowsOnlyAtALight()
    for lamp, throws in pairs({ low = true, shuttered = false }) do
        local scenario, _, player = facing("crab_apple", "...\n@.m\n...")
        player.lamp = lamp
        wait(scenario, 3)
        lu.assertEquals(#scenario:eventsOf("hurt") > 0, throws, lamp)
    end
end

function TestOrchardFolk.testAMoleComesUpUnderAFootstepAndSitsBlinking()
    local scenario, mole, player = facing("mole", "@....m")
    scenario:play("east", "west")
    lu.assertEquals({ mole:tile().x, mole:hasStatus("stunned"), lossOf(player) }, { 1, true, 0 })
end

function TestOrchardFolk.testAMoleCatchesOneWhoWalksStraightOn()
    local scenario, mole, player = facing("mole", "@.....m")
    mole.awareness = "wandering"
    mole:addStatus("held", 9)
    scenario:play("east", "east", "east")
    lu.assertEquals(lossOf(player), 2 * mole.sheet.strength)
end

function TestOrchardFolk.testAMoleComesUpUnderWhoeverIsBeingHit()
    local scenario, mole = facing("mole", "@d...\n....m")
    hit(scenario, "east")
    lu.assertEquals({ #mole.threat, mole.threat[1].x, mole.threat[1].y }, { 1, 1, 1 })
end

function TestOrchardFolk.testAScarecrowMendsItselfWithGrass()
    local scenario, scarecrow = facing("scarecrow", "@.....m.")
    scenario.level:tile(7, 0):pour("grass")
    scarecrow.sheet.health = 1
    wait(scenario, 2)
    lu.assertEquals({ scarecrow.sheet.health, stage.trace(scenario, "grass") }, { 7, "........" })
end

TestCaveFolk = {}

function TestCaveFolk.testASappersKegCanBeReturned()
    local scenario, sapper, player = facing("sapper", ".......\n@....m.")
    sapper.sheet.health = 5
    scenario:play("wait", "shove east")
    lu.assertEquals({ sapper:exists(), lossOf(player) }, { false, 0 })
end

function TestCaveFolk.testAGlowWormsSprayShowsHerInTheDarkUntilSheWashes()
    local scenario, worm, player = facing("glow_worm", "~@...m")
    wait(scenario, 2)
    worm:remove()
    scenario:play("lamp shuttered")
    lu.assertTrue(player:isExposed())
    scenario:play("west", "wait")
    lu.assertFalse(player:isExposed())
end

TestCisternFolk = {}

function TestCisternFolk.testAnEelGivesTwoTurnsToLeaveItsWater()
    for step, isHurt in pairs({ west = false, wait = true }) do
        local scenario = facing("eel", "..@.m")
        flood(scenario, 1, 4)
        scenario:play("wait", step, step)
        lu.assertEquals(#scenario:eventsOf("hurt") > 0, isHurt, step)
    end
end

function TestCisternFolk.testAnEelKeepsToItsWaterAndIsFeebleAshore()
    local scenario, eel = facing("eel", "@...m")
    flood(scenario, 3, 4)
    wait(scenario, 4)
    lu.assertEquals({ eel:tile().x, eel:hasStatus("stranded") }, { 3, false })
    shoves.knock(eel, "west")
    scenario:play("wait")
    lu.assertTrue(eel:stat("strength") <= 4)
end

function TestCisternFolk.testASpitfishShutsTheLampAndWetsTheFloor()
    local scenario, _, player = facing("spitfish", "@..m")
    wait(scenario, 2)
    lu.assertEquals({ player.lamp, stage.trace(scenario, "water") }, { "shuttered", "xxx." })
end

function TestCisternFolk.testARimeWitchFreezesInOnlyAWader()
    for lastWet, isHeld in pairs({ [0] = false, [1] = true }) do
        local scenario, _, player = facing("rime_witch", ".@..m")
        flood(scenario, 0, lastWet)
        wait(scenario, 2)
        lu.assertEquals(
            { player:hasStatus("held"), stage.trace(scenario, "ice") },
            { isHeld, ".xx.." }
        )
    end
end

function TestCisternFolk.testANixieChangesPlacesWithHer()
    local scenario = facing("nixie", ".@...m")
    wait(scenario, 2)
    scenario:assertPicture(".m...@")
end

TestForgeFolk = {}

function TestForgeFolk.testABellowsToadBlowsHerTwoCellsAndFansAFire()
    local scenario, _, player = facing("bellows_toad", "...@..m")
    scenario:play("wait")
    scenario.level:tile(5, 0):pour("fire")
    scenario:play("wait")
    lu.assertEquals({ player:tile().x, player:hasStatus("burning") }, { 1, true })
end

function TestForgeFolk.testTwoBlowsMakeABoilerScaldItsFriends()
    local scenario, boiler, player = facing("boiler", "...@md")
    hit(scenario, "east")
    lu.assertNil(boiler.threat)
    hit(scenario, "east")
    local before = lossOf(player)
    scenario:play("west", "west")
    lu.assertEquals(lossOf(player), before)
    lu.assertTrue(lossOf(scenario:get("d")) >= 2 * boiler.sheet.strength)
end

function TestForgeFolk.testAMagnetBeetlePullsAndArmourMakesItWorse()
    local losses = lists.map({ 0, 6 }, function(armour)
        local scenario, _, player = facing("magnet_beetle", "@...m")
        player.sheet.armour = armour
        wait(scenario, 2)
        scenario:assertPicture("...@m")
        return lossOf(player)
    end)
    lu.assertEquals(losses[2] - losses[1], 6)
end

function TestForgeFolk.testATinSoldierRunsDownAndSoonerInWater()
    for lastWet, turns in pairs({ [0] = 7, [9] = 2 }) do
        local scenario, soldier = facing("tin_soldier", "@........m")
        flood(scenario, 1, lastWet)
        wait(scenario, turns - 1)
        lu.assertEquals(soldier:stat("armour"), 12)
        scenario:play("wait")
        lu.assertEquals(soldier:stat("armour"), 0)
    end
end

TestNightFolk = {}

function TestNightFolk.testAMournerMovesOnlyInPoorLight()
    for lamp, x in pairs({ bright = 6, low = 2 }) do
        local scenario, mourner, player = facing("mourner", "@.....m")
        player.lamp = lamp
        wait(scenario, 2)
        lu.assertEquals(mourner:tile().x, x, lamp)
    end
end

function TestNightFolk.testAMournerStrikesOnceATurn()
    local scenario, _, player = facing("mourner", "@m")
    player.lamp = "low"
    scenario:play("wait")
    lu.assertEquals(#scenario:eventsOf("attacked"), 1)
end

function TestNightFolk.testASandmanPutsItsOwnScreenToSleep()
    local scenario, _, player = facing("sandman", ".@d.m")
    scenario:play("wait", "west")
    lu.assertEquals({ scenario:get("d"):hasStatus("asleep"), lossOf(player) }, { true, 0 })
end

function TestNightFolk.testANightmareLeapsToPutHerInCheck()
    local scenario, mare, player = facing("nightmare", ".....\n@..dm")
    scenario:play("wait")
    scenario:assertPicture("..m..\n@..d.")
    scenario:play("wait")
    lu.assertNotNil(lists.indexOf(mare.threat, player:tile()))
    scenario:play("east")
    lu.assertEquals({ lossOf(player), mare:hasStatus("stunned") }, { 0, true })
end

TestRegionalThings = {}

function TestRegionalThings.testAStormJarShocksTheWholePool()
    local scenario, _, player = facing("storm_jar", "@m.d.e")
    flood(scenario, 3, 5)
    scenario:play("shove east")
    lu.assertEquals({ lossOf(player), lossOf(scenario:get("e")) }, { 0, 7 })
end

function TestRegionalThings.testAFurnaceLightsWhoeverIsShovedAgainstIt()
    local scenario = facing("furnace", "@dm")
    scenario:play("shove east")
    lu.assertTrue(scenario:get("d"):hasStatus("burning"))
end

function TestRegionalThings.testASteamGrateScaldsAndSmokes()
    local scenario = facing("steam_grate", "@dm")
    scenario:play("shove east")
    lu.assertTrue(lossOf(scenario:get("d")) >= 5)
    lu.assertStrMatches(stage.trace(scenario, "smoke"), "..x")
end

function TestRegionalThings.testPaperCarriesAFootstepFurther()
    for floor, isHeard in pairs({ p = true, ["."] = false }) do
        local scenario = facing("dummy", "@" .. floor .. ".....m", { p = "paper" })
        scenario:play("east")
        lu.assertEquals(#scenario:eventsOf("heard") > 0, isHeard)
    end
end

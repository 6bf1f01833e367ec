-- Each monster's habit, and the answer that its description offers.
local lists = require("engine.base.lists")
local lu = require("luaunit")
local sparring = require("sparring")
local stage = require("stage")
local support = require("support")

local facing, lost, open = sparring.facing, sparring.lost, sparring.open

TestBestiary = {}

function TestBestiary.testThereIsEnoughOfEverythingAndEachHasItsOwnLookAndWords()
    local sprites, descriptions, hostile = {}, {}, 0
    for _, kind in ipairs({ "monster", "item", "terrain" }) do
        for _, definition in ipairs(support.shipped(kind)) do
            local sprite = definition.sprite or definition.id
            lu.assertNil(sprites[sprite] or descriptions[definition.description], definition.id)
            lu.assertNotEquals(definition.description, "")
            sprites[sprite], descriptions[definition.description] = true, true
            hostile = hostile + (kind == "monster" and not definition.friendly and 1 or 0)
        end
    end
    lu.assertTrue(
        hostile >= 24 and #support.shipped("item") >= 30 and #support.shipped("vault") >= 20
    )
end

function TestBestiary.testABoarThatMissesIsStunned()
    local scenario, boar = facing("boar", ".....\n@..m.")
    scenario:play("wait", "north", "wait")
    lu.assertEquals({ boar:tile().x, boar:hasStatus("stunned") }, { 0, true })
end

function TestBestiary.testAnArrowHitsWhoeverIsFirst()
    local scenario, _, player = facing("bone_archer", "@Y..m", { Y = "gargoyle" })
    scenario:get("Y"):addStatus("stunned", 9)
    scenario:play("wait", "wait")
    lu.assertEquals(lost(player), 0)
    lu.assertTrue(scenario:get("Y").sheet.health < scenario:get("Y").sheet.maxHealth)
end

function TestBestiary.testTheMagpieStealsHalfAndDropsItWithInterest()
    local scenario, magpie, player = facing("magpie", "@m")
    player.gold = 40
    scenario:roll("low")
    scenario:play("wait")
    lu.assertEquals(player.gold, 20)
    magpie.sheet.health = 1
    scenario:roll("low", "low", "low", false)
    scenario:play("east", "east")
    lu.assertEquals(player.gold, 55)
end

function TestBestiary.testAFalseChestIsAMimicThatCannotFollowAndDropsItsLoot()
    local scenario, chest, player = facing("false_chest", "..@m")
    chest.holds = { { kind = "sword" } }
    scenario:roll("high")
    scenario:play("east", "west", "west")
    scenario:assertPicture("@..?")
    scenario.level:entities("mimic")[1].sheet.health = 1
    player:receive("dart")
    scenario:play("use dart")
    lu.assertNotNil(scenario.level:tile(3, 0):find("sword"))
end

function TestBestiary.testAJellySplitsOnlyWhereItHasRoom()
    for picture, count in pairs({ ["@m."] = 2, ["@m#"] = 1 }) do
        local scenario = facing("jelly", picture)
        scenario:roll("low")
        scenario:play("east")
        lu.assertEquals(#scenario.level:entities("jelly"), count)
    end
end

function TestBestiary.testACrabIsShutForATurnAfterEachPinch()
    local scenario, crab = facing("crab", "@m")
    local armours = {}
    for turn = 1, 4 do
        scenario:play("wait")
        armours[turn] = crab:stat("armour")
    end
    lu.assertEquals(armours, { 60, 0, 60, 0 })
end

function TestBestiary.testAPuffballsSporesPoisonWhoeverIsBeside()
    local scenario, puffball, player = facing("puffball", "@..ms", { s = "slime" })
    scenario:get("s"):addStatus("stunned", 9)
    puffball.sheet.health = 1
    player:receive("dart")
    scenario:play("use dart")
    lu.assertEquals(
        { scenario:get("s"):hasStatus("poisoned"), player:hasStatus("poisoned") },
        { true, false }
    )
end

function TestBestiary.testASerpentsCoilsAndASpidersWebStopDotLeaving()
    for kind, picture in pairs({ serpent = "..@m", spider = "..@..m" }) do
        local scenario, _, player = facing(kind, picture)
        scenario:roll("low", "low", "low", "low")
        scenario:play("wait", "wait", "west")
        lu.assertEquals(player:tile().x, 2, kind)
    end
end

function TestBestiary.testAGhostDriftsThroughAThinWallButDoesNotStrikeThroughIt()
    local scenario, ghost = facing("ghost", "@.22m")
    scenario:play("wait", "wait", "wait")
    lu.assertEquals({ ghost:tile().x, scenario:eventsOf("attacked") }, { 1, {} })
end

function TestBestiary.testASkeletonRisesUnlessItsBonesAreSteppedOn()
    for command, count in pairs({ wait = 1, east = 0 }) do
        local scenario, skeleton = facing("skeleton", "@m.")
        skeleton.sheet.health = 1
        scenario:roll("low", "low", "low", false)
        scenario:play("east", command, "west", "wait", "wait")
        lu.assertEquals(#scenario.level:entities("skeleton"), count)
    end
end

function TestBestiary.testThePriestsShadesFadeWithIt()
    local scenario, priest, player = facing("candle_priest", "@....m.")
    scenario:play("wait")
    lu.assertEquals(#scenario.level:entities("shade"), 1)
    priest.sheet.health = 1
    player:receive("dart")
    scenario:play("throw dart 5 0")
    lu.assertEquals(scenario.level:entities("monster"), {})
end

function TestBestiary.testAGargoyleWakesOnlyWhenStoodBeside()
    local scenario, gargoyle = facing("gargoyle", "@.m")
    scenario:play("wait", "wait")
    lu.assertEquals(gargoyle.strategy, "perched")
    scenario:play("east")
    lu.assertEquals(gargoyle.strategy, "plummeting")
end

function TestBestiary.testTheCookBoltsTheHatchAndKeepsToHisRoom()
    local scenario, cook, player = facing("ogre_cook", "@..2>m", { [">"] = "way_down" })
    scenario:connect(2, 0, "east", "open")
    support.setShipped(scenario:get(">"), "keeper", cook)
    scenario:play("wait", "wait")
    lu.assertEquals(cook:tile().x, 5)
    scenario.level:tile(3, 0):moveEntity(player)
    scenario:play("east")
    lu.assertEquals(scenario.level.depth, 1)
    lu.assertStrContains(scenario:said(), "bolted while the Ogre Cook stands")
end

function TestBestiary.testEveryOneOfTheWardensGreatBlowsCanBeDodgedInTheOpen()
    local scenario, warden, player =
        facing("warden", (".......\n"):rep(3) .. "..@m...\n" .. (".......\n"):rep(3))
    local announced = 0
    for _ = 1, 30 do
        player.sheet.health = sparring.HEALTH
        scenario:play("wait")
        for _, shade in ipairs(scenario.level:entities("shade")) do
            shade:remove()
        end
        local refuge = lists.find(player:tile():neighbors(), function(tile)
            return tile:isEmpty() and not lists.indexOf(warden.threat or {}, tile)
        end)
        announced = announced + (warden.threat and 1 or 0)
        lu.assertNotNil(refuge)
    end
    lu.assertEquals(announced, 4)
end

TestHabits = {}

function TestHabits.testABatIsBlindToTheLampButHearsAStep()
    local scenario, bat = facing("bat", ".@....m", {}, { unaware = true })
    scenario:play("wait")
    lu.assertEquals(bat.awareness, "wandering")
    scenario:play("west")
    lu.assertEquals(bat.awareness, "searching")
end

function TestHabits.testABatSwoopsThroughHer()
    local scenario, _, player = facing("bat", ".@.m")
    scenario:play("wait", "wait")
    scenario:assertPicture("m@..")
    lu.assertTrue(lost(player) > 0)
end

function TestHabits.testAnImpHitsOneWhoComesStraightButNotFromBeside()
    for step, isHit in pairs({ east = true, north = false }) do
        local scenario, _, player = facing("imp", ".....\n@...m")
        scenario:play("wait", step)
        lu.assertEquals(lost(player) > 0, isHit)
    end
    local near, _, player = facing("imp", "@m")
    stage.wait(near, 6)
    lu.assertEquals(lost(player), 0)
end

function TestHabits.testACorneredImpSwapsPlacesAndADeadOneSpillsOil()
    local scenario, imp = facing("imp", "@m")
    scenario:rollFor(imp, true)
    scenario:play("wait")
    scenario:assertPicture("m@")
    imp:hurt(99)
    lu.assertEquals(stage.trace(scenario, "oil"), "x.")
end

function TestHabits.testSmokeSendsABeeToSleepAndABurningHiveMakesSome()
    local scenario, bee = facing("bee", "@..mQ", { Q = "beehive" })
    bee:addStatus("held", 2)
    scenario:get("Q"):addStatus("burning", 3)
    stage.wait(scenario, 2)
    lu.assertTrue(bee:hasStatus("asleep"))
end

function TestHabits.testABoarTossesWhatItMeets()
    local scenario = facing("boar", ".@..m")
    scenario:play("wait", "wait")
    scenario:assertPicture("@.m..")
end

function TestHabits.testABoarCanBeBaitedIntoAPitOrAKegEvenWhenBraced()
    local pit, faller = facing("boar", ".....\nO@..m")
    faller:addStatus("braced", 9)
    pit:play("wait", "north")
    lu.assertFalse(faller:exists())
    local keg, boar = facing("boar", ".....\nK@..m")
    keg:play("wait", "north")
    lu.assertTrue(keg:get("K").threat and boar:hasStatus("stunned"))
end

function TestHabits.testABoarBreaksAThinWall()
    local scenario = facing("boar", "2.....\n2.@..m")
    scenario:play("wait", "north")
    lu.assertEquals(scenario.level:tile(1, 0):connectionTo(scenario.level:tile(0, 0)).id, "open")
end

function TestHabits.testAFrogReelsInHerOrAKeg()
    local scenario = facing("frog", "@...m")
    scenario:play("wait", "wait")
    scenario:assertPicture("...@m")
    local baited, frog, player = facing("frog", "@K..m")
    baited:play("wait", "wait")
    lu.assertEquals({ lost(player), stage.lossOf(frog) }, { 0, 10 })
end

function TestHabits.testAShutCrabStillFeelsAWall()
    local scenario, crab = facing("crab", "@m")
    scenario:play("wait", "shove east")
    lu.assertEquals(stage.lossOf(crab), 5)
end

function TestHabits.testTheDeathFlyFliesTwoCellsATurnButStingsOnce()
    local scenario = facing("death_fly", "@....m")
    scenario:play("wait")
    scenario:assertPicture("@..m..")
    scenario:play("wait")
    lu.assertEquals(scenario:eventsOf("attacked"), {})
    scenario:roll("high")
    scenario:play("wait")
    lu.assertEquals(#scenario:eventsOf("attacked"), 1)
end

function TestHabits.testLumberingAndDartingSuitAMonsterWithNoPaceOfItsOwn()
    for strategy, picture in pairs({ lumbering = "@....m.", darting = "@.m...." }) do
        local scenario, slime = facing("slime", "@.....m")
        slime:setStrategy(strategy)
        stage.wait(scenario, 2)
        scenario:assertPicture(picture)
    end
end

function TestHabits.testANewtLightsOilAndDiesInWater()
    local oily = facing("ember_newt", "@....om")
    oily:play("wait")
    lu.assertEquals(stage.trace(oily, "fire"), ".....x.")
    local wet, newt = facing("ember_newt", "@....~m")
    wet:play("wait")
    lu.assertFalse(newt:exists())
end

function TestHabits.testAJellyEndsAsAPuddle()
    local scenario, jelly = facing("jelly", "@.m")
    jelly:hurt(99)
    lu.assertEquals(stage.trace(scenario, "water"), "..x")
end

function TestHabits.testABurntPuffballLeavesNoSpores()
    local scenario, puffball = facing("puffball", "@...m")
    puffball:hurt(99, "fire", "fire")
    lu.assertEquals(stage.trace(scenario, "spores"), ".....")
end

function TestHabits.testASerpentsSqueezeIsEscapedByAShove()
    for answer, isCrushed in pairs({ ["shove east"] = false, west = true }) do
        local scenario, serpent, player = facing("serpent", ".@m.")
        sparring.waitForMarks(scenario, serpent)
        local before = lost(player)
        scenario:play(answer)
        lu.assertEquals(lost(player) > before, isCrushed)
    end
end

function TestHabits.testASentinelShovesAndKeepsToItsPost()
    local scenario, sentinel, player = facing("sentinel", "........@.m")
    scenario:play("wait", "wait")
    support.assertAt(player, 7, 0)
    scenario:play("wait")
    scenario.level:tile(0, 0):moveEntity(player)
    stage.wait(scenario, 3)
    support.assertAt(sentinel, 10, 0)
end

function TestHabits.testATrollsClubLeavesTimeToGetRoundItsSide()
    local scenario, troll, player = facing("troll", open("..@m."))
    sparring.waitForMarks(scenario, troll)
    scenario:play("north", "east")
    lu.assertEquals({ lost(player), troll.threat, player:canReach(troll) }, { 0, nil, true })
end

function TestHabits.testATrollHealsUnlessItIsBurning()
    local scenario, troll = facing("troll", "@#m")
    troll.sheet.health = 10
    stage.wait(scenario, 2)
    lu.assertEquals(troll.sheet.health, 13)
    troll:addStatus("burning", 3)
    stage.wait(scenario, 2)
    lu.assertEquals(troll.sheet.health, 9)
end

function TestHabits.testAGhostSmellsHerThroughRockAndSparesWhoeverIsBesideIt()
    local walled, hidden = facing("ghost", "@###m", {}, { unaware = true })
    walled:play("wait")
    lu.assertEquals(hidden.awareness, "aware")
    local scenario, _, player = facing("ghost", "@.m")
    scenario:play("wait", "east")
    lu.assertEquals(lost(player), 0)
end

function TestHabits.testAGargoyleThatDropsOnNobodyCracks()
    local scenario, gargoyle = facing("gargoyle", open("..@m."))
    sparring.waitForMarks(scenario, gargoyle)
    scenario:play("west")
    support.assertAt(gargoyle, 2, 2)
    lu.assertEquals(stage.lossOf(gargoyle), gargoyle.sheet.strength // 2)
end

function TestHabits.testAMothKnowsOnlyTheLamp()
    for lamp, awareness in pairs({ bright = "aware", low = "wandering" }) do
        local scenario, moth, player = facing("lamp_moth", "@...#....m", {}, { unaware = true })
        player.lamp = lamp
        scenario:play("wait")
        lu.assertEquals(moth.awareness, awareness)
    end
    local scenario, _, player = facing("lamp_moth", "@.m")
    scenario:play("wait", "lamp shuttered")
    stage.wait(scenario, 8)
    lu.assertEquals(lost(player), 0)
end

function TestHabits.testAMothsDustShrinksTheLight()
    local scenario, _, player = facing("lamp_moth", "@m")
    scenario:play("wait", "wait")
    lu.assertEquals(player:lightRadius(), 2)
end

function TestHabits.testThePriestLightsARowAndSwapsWithItsFlock()
    local scenario, priest = facing("candle_priest", open("@....m."))
    sparring.waitForMarks(scenario, priest)
    scenario:play("east")
    lu.assertEquals({ stage.trace(scenario, "fire"), lost(scenario.player) }, { "x......", 0 })
    local cornered = facing("candle_priest", "@m0d")
    cornered:play("wait", "wait")
    cornered:assertPicture("@d0m")
end

function TestHabits.testAShadeGainsOnHer()
    local scenario, shade, player = facing("shade", "........@..m")
    for _ = 1, 8 do
        scenario:play("west")
    end
    lu.assertEquals(shade:rangeTo(player), 1)
end

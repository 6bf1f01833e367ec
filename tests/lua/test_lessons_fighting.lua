-- The lessons of footwork, blows and shoves.
local classroom = require("classroom")
local lu = require("luaunit")
local shoves = require("games.dungeon.rules.shoves")
local stage = require("stage")

local harmTo, lossOf, taught = classroom.harmTo, stage.lossOf, classroom.of

TestFighting = {}

function TestFighting.testCurtseyDoublesOneBlowAfterADodge()
    local scenario, player, dummy = taught("curtsey", ".d\n@.")
    dummy:threaten({ player:tile() })
    lu.assertEquals(harmTo(dummy, scenario, "east", "north"), 8)
    lu.assertEquals(harmTo(dummy, scenario, "north"), 4)
    lu.assertEquals(harmTo(dummy, scenario, "east", "north"), 4)
end

function TestFighting.testWaltzSwapsAndTheMarksGoAlong()
    local scenario, player, dummy = taught("waltz", ".@d.")
    dummy:threaten({ player:tile() })
    scenario:play("east")
    scenario:assertPicture(".d@.")
    lu.assertEquals({ lossOf(dummy), dummy.threat[1].x }, { 4, 0 })
end

function TestFighting.testGrandEntranceStrikesOnlyWhatIsStraightAhead()
    local scenario, _, dummy = taught("grand_entrance", ".e.\n@.d")
    scenario:play("east")
    lu.assertEquals({ lossOf(dummy), lossOf(scenario:get("e")) }, { 4, 0 })
end

function TestFighting.testLeapfrogStunsWhatIsUnderneathAndPassesNoWall()
    local scenario, _, dummy = taught("leapfrog", "@d.\n...")
    scenario:play("ability leapfrog 1 0", "ability leapfrog 1 1")
    lu.assertEquals(scenario.run.turn, 0)
    scenario:play("ability leapfrog 2 1")
    scenario:assertPicture(".d@\n...")
    lu.assertTrue(dummy:hasStatus("stunned"))
end

function TestFighting.testMinglingTurnsACrowdOnItself()
    local scenario, player, brute = taught("mingling", "b@e")
    lu.assertEquals(player:adjust("exposure", 80, brute), 40)
    classroom.fixDice(scenario, true)
    lu.assertEquals(harmTo(scenario:get("e"), scenario, "wait"), 2)
    scenario:get("e"):remove()
    lu.assertEquals(player:adjust("exposure", 80, brute), 80)
end

function TestFighting.testReparteeAnswersOnlyAMiss()
    local scenario, _, brute = taught("repartee", "@b")
    lu.assertEquals(harmTo(brute, scenario, "wait"), 0)
    scenario:roll("high", "low", "low", "low")
    lu.assertEquals(harmTo(brute, scenario, "wait"), 4)
end

function TestFighting.testDeportmentHalvesABlowAndPaysItBack()
    local scenario, player, brute = taught("deportment", "@b")
    brute.sheet.strength = 12
    lu.assertEquals(harmTo(player, scenario, "wait"), 3)
    lu.assertEquals(harmTo(brute, scenario, "east"), 10)
    lu.assertEquals({ lossOf(player), harmTo(brute, scenario, "east") }, { 9, 4 })
end

function TestFighting.testEncoreGivesExactlyOneFreeAction()
    local scenario, _, dummy = taught("encore", "@d..")
    dummy.sheet.health = 1
    scenario:play("east", "east", "east")
    lu.assertEquals(scenario.run.turn, 2)
end

function TestFighting.testHecklingCancelsMarksButNotTwiceRunning()
    local scenario, player, dummy = taught("heckling", "@d")
    dummy:threaten({ player:tile() })
    scenario:play("east")
    lu.assertNil(dummy.threat)
    scenario:play("wait")
    dummy:threaten({ player:tile() })
    scenario:play("east")
    lu.assertNotNil(dummy.threat)
end

function TestFighting.testTheLastWordIsHadOnceOnADepth()
    local scenario, player, brute = taught("last_word", "@b")
    player:hurt(99, "a test")
    lu.assertEquals({ player.sheet.health, brute:hasStatus("stunned") }, { 1, true })
    player:hurt(99, "a test")
    lu.assertEquals(#scenario:eventsOf("defeated"), 1)
end

function TestFighting.testScalesRiseUntilSheMoves()
    local scenario, _, dummy = taught("scales", ".@d")
    lu.assertEquals(harmTo(dummy, scenario, "east", "east", "east"), 4 + 6 + 8)
    lu.assertEquals(harmTo(dummy, scenario, "west", "east", "east"), 4)
end

function TestFighting.testTantrumShovesOnlyWhenSheIsHurt()
    local scenario, player = taught("tantrum", "@d.")
    scenario:play("east")
    scenario:assertPicture("@d.")
    player.sheet.health = 20
    classroom.fixDice(scenario, true)
    scenario:play("east")
    scenario:assertPicture("@.d")
end

function TestFighting.testLeftoversGoToTheNextBlow()
    local scenario, _, dummy = taught("leftovers", "e@d")
    scenario:get("e").sheet.health = 1
    lu.assertEquals(harmTo(dummy, scenario, "west", "east"), 7)
    lu.assertEquals(harmTo(dummy, scenario, "east"), 4)
end

TestShoving = {}

function TestShoving.testDominoesSendTheLastOneIntoThePit()
    local scenario = taught("dominoes", "@dddO")
    scenario:play("shove east")
    scenario:assertPicture("@dd.O")
end

function TestShoving.testElbowsStrikeAsWellAsShove()
    local scenario, _, dummy = taught("elbows", "@d.")
    lu.assertEquals(harmTo(dummy, scenario, "shove east"), 4)
    scenario:assertPicture("@.d")
end

function TestShoving.testHardKnocksAddStrengthOnlyToHerOwnCrashes()
    local scenario, player, dummy = taught("hard_knocks", "@d")
    lu.assertEquals(harmTo(dummy, scenario, "shove east"), 3 + classroom.STRENGTH)
    shoves.knock(player, "west", dummy)
    lu.assertEquals(lossOf(player), 3)
end

function TestShoving.testSkittlesNeedRoomAndLeaveNoBarrel()
    local scenario, _, dummy = taught("skittles", "e@...d")
    scenario:play("ability skittles west")
    lu.assertEquals(scenario.run.turn, 0)
    lu.assertEquals(harmTo(dummy, scenario, "ability skittles east"), 6)
    lu.assertEquals(scenario.level:entities("barrel"), {})
end

function TestShoving.testACommotionStunsThoseWhoStandNear()
    local scenario = taught("commotion", "f..em\n...@d", nil, { f = "dummy", m = "bat" })
    scenario:play("shove east")
    for symbol, isStunned in pairs({ e = true, f = false, m = false }) do
        lu.assertEquals(scenario:get(symbol):hasStatus("stunned"), isStunned, symbol)
    end
end

function TestShoving.testBustleBouncesAnAttackerAndPadsACrash()
    local scenario, player = taught("bustle", "@b.")
    scenario:play("wait")
    scenario:assertPicture("@.b")
    shoves.knock(player, "west")
    lu.assertEquals(lossOf(player), 1)
end

function TestShoving.testLeverageTellsOnTheBraced()
    local scenario, _, dummy = taught("leverage", "@d")
    lu.assertEquals(harmTo(dummy, scenario, "east"), 4)
    dummy:addStatus("braced", 9)
    classroom.fixDice(scenario, true)
    lu.assertEquals(harmTo(dummy, scenario, "east"), 6)
end

function TestShoving.testExcuseMeIsFreeUnlessThereIsACrash()
    local scenario = taught("excuse_me", "e@d.")
    scenario:play("shove east")
    lu.assertEquals(scenario.run.turn, 0)
    scenario:play("wait", "shove west")
    lu.assertEquals(scenario.run.turn, 2)
end

function TestShoving.testCroquetBringsDartsThatShove()
    local scenario, player, dummy = taught("croquet", "@..d.")
    scenario:play("throw dart 3 0")
    lu.assertEquals({ dummy:tile().x, player.inventory:count("dart") }, { 4, 2 })
end

function TestShoving.testSlammingHurtsWhoeverIsBehindTheDoor()
    local scenario, _, dummy = taught("slamming", "@d")
    scenario:connect(0, 0, "east", "door"):open()
    lu.assertEquals(harmTo(dummy, scenario, "shut east"), 6)
    lu.assertEquals({ scenario.run.turn, dummy:hasStatus("stunned") }, { 0, true })
end

TestCombinations = {}

function TestCombinations.testAWaltzOffAMarkIsACurtsey()
    local scenario, player, dummy = taught("waltz curtsey", "@d\n.e")
    scenario:get("e"):threaten({ player:tile() })
    lu.assertEquals(harmTo(dummy, scenario, "east", "west"), 4 + 8)
end

function TestCombinations.testElbowsAndTantrumDoNotFeedEachOtherWithoutEnd()
    local scenario, player, dummy = taught("elbows tantrum", "@d...")
    player.sheet.health = 10
    lu.assertEquals(harmTo(dummy, scenario, "east"), 8)
    scenario:assertPicture("@.d..")
end

function TestCombinations.testFlintLightsWhatFlambeDoubles()
    local scenario, _, dummy = taught("flint flambe leverage", "@d")
    scenario:play("shove east", "east")
    lu.assertEquals(scenario:eventsOf("attacked")[1].damage, 12)
    lu.assertTrue(dummy:hasStatus("burning"))
end

function TestCombinations.testABustleWithElbowsStrikesBack()
    local scenario, _, brute = taught("bustle elbows", "@b.")
    lu.assertEquals(harmTo(brute, scenario, "wait"), 4)
end

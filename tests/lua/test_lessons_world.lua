-- The lessons of darkness, elements, friends and study.
local classroom = require("classroom")
local lu = require("luaunit")
local stage = require("stage")

local harmTo, lossOf, taught = classroom.harmTo, stage.lossOf, classroom.of

TestDarkLessons = {}

function TestDarkLessons.testCatsEyesSeeWithoutBeingSeen()
    local scenario, player, dummy = taught("cats_eyes", "@...d")
    scenario:play("lamp shuttered")
    lu.assertEquals({ dummy:isLit(), dummy:sees(player) }, { true, false })
end

function TestDarkLessons.testTiptoeHushesStepsAndFightsOnlyByADimLamp()
    local scenario = taught("tiptoe", "e@..d")
    local function timesHeard(...)
        local before = #scenario:eventsOf("heard")
        scenario:play(...)
        return #scenario:eventsOf("heard") - before
    end
    scenario:get("d").awareness = "wandering"
    scenario:get("d"):addStatus("stunned", 99)
    lu.assertTrue(timesHeard("east", "west") > 0)
    lu.assertEquals(timesHeard("lamp low", "east", "west", "west"), 0)
end

function TestDarkLessons.testFrenchLeaveLosesTheWitnesses()
    local scenario, _, dummy = taught("french_leave", "@d..e")
    dummy.sheet.health = 1
    scenario:play("lamp low", "east")
    lu.assertEquals(scenario:get("e").awareness, "searching")
end

function TestDarkLessons.testABedtimeStorySetsUpATripleBlow()
    local scenario, _, brute = taught("bedtime_story", "@b")
    lu.assertEquals(harmTo(brute, scenario, "ability bedtime_story east", "east"), 12)
end

function TestDarkLessons.testBlindMansBuffNeedsTheDark()
    local scenario, player = taught("blind_mans_buff", "@b")
    scenario:roll(50, "low", "low", 50)
    lu.assertEquals(harmTo(player, scenario, "wait"), 1)
    lu.assertEquals(harmTo(player, scenario, "lamp shuttered"), 0)
end

function TestDarkLessons.testAMidnightFeastIsOnlyOfTheUnaware()
    local scenario, player, dummy = taught("midnight_feast", "@d")
    player.sheet.health = 10
    dummy:addStatus("asleep", 99)
    scenario:play("east", "east")
    lu.assertEquals(player.sheet.health, 16)
end

function TestDarkLessons.testFortyWinksHealFastAndUnheard()
    local scenario, player = taught("forty_winks", "@.")
    player.sheet.health = 10
    lu.assertEquals(harmTo(player, scenario, "wait", "wait"), -2)
    lu.assertEquals(harmTo(player, scenario, "lamp shuttered", "wait", "wait"), -6)
    lu.assertEquals(player:adjust("hunters", 3), 0)
end

function TestDarkLessons.testDazzleStunsTheNearAndCostsOil()
    local scenario, player, dummy = taught("dazzle", "@..d..e", { lamp = true })
    scenario:play("lamp shuttered")
    local oil = player.oil
    scenario:play("lamp bright")
    lu.assertEquals({ dummy:hasStatus("stunned"), oil - player.oil }, { true, 15 + 2 })
    lu.assertFalse(scenario:get("e"):hasStatus("stunned"))
end

function TestDarkLessons.testLimelightTradesOilForForce()
    local scenario, player, dummy = taught("limelight", "@d", { lamp = true })
    local oil = player.oil
    lu.assertEquals({ harmTo(dummy, scenario, "east"), oil - player.oil }, { 6, 5 + 2 })
    lu.assertEquals(harmTo(dummy, scenario, "lamp low", "east"), 4)
end

TestElementLessons = {}

function TestElementLessons.testAHostessIsUnhurtByFireAndPassesItRound()
    local scenario, player, dummy = taught("hostess", "@.d")
    scenario:play("kindle east", "east", "east")
    lu.assertEquals({ lossOf(player), dummy:hasStatus("burning") }, { 0, true })
end

function TestElementLessons.testFlambeSpreadsFromTheFallen()
    local scenario, _, dummy = taught("flambe", "@de")
    dummy:addStatus("burning", 3)
    dummy.sheet.health = 8
    scenario:play("east")
    lu.assertEquals({ dummy:exists(), scenario:get("e"):hasStatus("burning") }, { false, true })
end

function TestElementLessons.testMatchesAreCheapAndQuick()
    local scenario, player = taught("matches", "@.", { lamp = true })
    local oil = player.oil
    scenario:play("kindle east")
    lu.assertEquals({ oil - player.oil, scenario.run.turn }, { 10, 0 })
end

function TestElementLessons.testStaticShocksThePoolButNotHer()
    local scenario, player, dummy = taught("static", "@d~e")
    for _, creature in ipairs({ player, dummy, scenario:get("e") }) do
        creature:tile():pour("water")
    end
    scenario:play("east")
    lu.assertEquals({ lossOf(player), lossOf(dummy), lossOf(scenario:get("e")) }, { 0, 7, 3 })
end

function TestElementLessons.testAColdShoulderFreezesInWhoeverWasWading()
    local scenario, _, dummy = taught("cold_shoulder", "@.de")
    dummy:tile():pour("water")
    scenario:play("ability cold_shoulder 2 0")
    lu.assertEquals(stage.trace(scenario, "ice"), ".xxx")
    lu.assertEquals(
        { dummy:hasStatus("held"), scenario:get("e"):hasStatus("held") },
        { true, false }
    )
end

function TestElementLessons.testPoisonIsAnAcquiredTaste()
    local scenario, player, dummy = taught("acquired_taste", "@d")
    player.sheet.health = 10
    player:addStatus("poisoned", 9)
    lu.assertEquals(harmTo(player, scenario, "east", "east"), -2)
    lu.assertTrue(dummy:hasStatus("poisoned"))
end

function TestElementLessons.testTheVapoursComeAtHalfHealthAndNotAgainAtOnce()
    local scenario, player, dummy = taught("vapours", "@...d")
    player:hurt(5, "a test")
    scenario:play("wait")
    lu.assertEquals(player:tile():amountOf("smoke"), 0)
    player:hurt(20, "a test")
    scenario:play("wait", "wait")
    lu.assertEquals(dummy.awareness, "searching")
    player:tile():clear("smoke")
    player:hurt(1, "a test")
    scenario:play("wait")
    lu.assertEquals(select(2, scenario:said():gsub("vapours", "")), 1)
end

function TestElementLessons.testFlintNeedsACrash()
    local scenario, _, dummy = taught("flint", "@d.")
    scenario:play("shove east")
    lu.assertFalse(dummy:hasStatus("burning"))
    scenario:play("east", "shove east")
    lu.assertTrue(dummy:hasStatus("burning"))
end

function TestElementLessons.testTheWatersHealOnlyUpToHalf()
    local scenario, player = taught("taking_the_waters", "@~~")
    player.sheet.health = 17
    scenario:play("east", "east")
    lu.assertEquals({ player.sheet.health, stage.trace(scenario, "water") }, { 21, "..x" })
end

TestFriendLessons = {}

local SLIME = { m = "slime", n = "slime" }

function TestFriendLessons.testAnOpenHouseHasTwoGuestsWhoComeDownstairs()
    local scenario, player = taught("open_house", "m..@..n", { unaware = true }, SLIME)
    player:invoke("biscuit", scenario:get("m"):tile())
    player:invoke("biscuit", scenario:get("n"):tile())
    scenario.level:entities("guest")[1].sheet.strength = 9
    scenario.run:descend()
    scenario:play("wait")
    local party = scenario.level:entities("guest")
    lu.assertEquals({ scenario.level.depth, #party, party[1].sheet.strength }, { 2, 2, 9 })
end

function TestFriendLessons.testAnOliveBranchLetsAnyHeroWinOverTheBeaten()
    local scenario, player, bones = taught(
        "olive_branch",
        "@m",
        { hero = "hob" },
        { m = "skeleton" }
    )
    player:invoke("biscuit", bones:tile())
    lu.assertTrue(bones:exists())
    bones.sheet.health = 3
    player:recharge("biscuit")
    scenario:play("ability biscuit east")
    lu.assertEquals(#scenario.level:entities("guest"), 1)
end

function TestFriendLessons.testAChaperoneTakesHalf()
    local scenario, player, dummy = taught("chaperone", "h@d", nil, { h = "hound" })
    player:hurt(6, "a test", "blow", dummy)
    lu.assertEquals({ lossOf(player), lossOf(scenario:get("h")) }, { 3, 3 })
    player:hurt(6, "a test", "spikes")
    lu.assertEquals(lossOf(player), 9)
end

function TestFriendLessons.testAnImaginaryFriendFadesWithTimeOrLight()
    local scenario, player = taught("imaginary_friend", "@..")
    local function friendsAfter(...)
        scenario:play(...)
        return #scenario.level:entities("guest")
    end
    lu.assertEquals(friendsAfter("ability imaginary_friend"), 0)
    lu.assertEquals(friendsAfter("lamp low", "ability imaginary_friend"), 1)
    stage.wait(scenario, 20)
    lu.assertEquals(friendsAfter(), 0)
    player:recharge("imaginary_friend")
    lu.assertEquals(friendsAfter("ability imaginary_friend", "lamp bright"), 0)
end

function TestFriendLessons.testGossipDoublesCrossfireAndStunsBoth()
    local scenario, _, dummy = taught("gossip", "@.de")
    dummy:hurt(5, "a test", "thrown", scenario:get("e"))
    scenario:play("wait")
    lu.assertEquals({ lossOf(dummy), scenario:get("e"):hasStatus("stunned") }, { 10, true })
end

TestStudy = {}

function TestStudy.testInspirationComesOfACrashAndNotOfABlow()
    local scenario, player, dummy = taught("inspiration", "e@d")
    player:invoke("biscuit", scenario:get("e"):tile())
    dummy.sheet.health, scenario:get("e").sheet.health = 1, 1
    scenario:play("west")
    lu.assertTrue(player:turnsUntil("biscuit") > 0)
    scenario:play("shove east")
    lu.assertEquals(player:turnsUntil("biscuit"), 0)
end

function TestStudy.testCrammingTeachesTwoAndCostsHealth()
    local _, player = taught("cramming", "@.")
    lu.assertEquals({ #player:lessons(), player.sheet.maxHealth }, { 3, classroom.HEALTH - 4 })
end

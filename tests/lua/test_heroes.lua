-- How each hero opens, and the offer of a lesson.
local aims = require("games.dungeon.view.aims")
local classroom = require("classroom")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local stage = require("stage")
local support = require("support")

local harmTo, lossOf = classroom.harmTo, stage.lossOf

local function playing(hero, picture, legend)
    return classroom.of("", picture, { hero = hero }, legend)
end

TestHeroes = {}

function TestHeroes.testAnAimSaysWhatWouldComeOfItAndWarnsOnlyOfWhatHurts()
    local function aimOf(scenario, line)
        local preview = aims.of(scenario.run, "ability " .. line)
        return { aims.describe(preview), aims.catches(preview, scenario.player) }
    end
    local nan = playing("nan", "@..")
    lu.assertEquals(aimOf(nan, "weather 1 0"), { "Rain, which leaves a pool for thunder.", false })
    nan:play("ability weather 1 0")
    nan.player:recharge("weather")
    lu.assertEquals(aimOf(nan, "weather 1 0"), { "Thunder.", false })
    nan.player.inventory:find("wellingtons").worn = nil
    lu.assertEquals(aimOf(nan, "weather 1 0"), { "Thunder. It catches Nan.", true })
    lu.assertStrContains(
        aimOf(playing("hob", "..\n@."), "barge 1 1")[1],
        "only barge in a straight"
    )
    lu.assertStrContains(aimOf(playing("wick", "@d"), "slip_away 1 0")[1], "needs an empty cell")
end

function TestHeroes.testDotStartsWithNothingButBiscuits()
    local player = stage.of("@.").player
    lu.assertEquals({ player.inventory.stacks, player.sheet.health }, { {}, 20 })
    lu.assertEquals(player:abilities()[1].id, "biscuit")
end

function TestHeroes.testACalmMonsterFightsForABiscuit()
    local scenario, _, slime = playing("dot", "e@..m\n.....", { m = "slime" })
    slime:setStrategy("calm")
    scenario:play("ability biscuit 4 1")
    local guest = scenario.level:entities("guest")[1]
    lu.assertEquals({ guest:theName(), slime:exists() }, { "the friendly Pink Slime", false })
    scenario:play("west")
    stage.wait(scenario, 8)
    lu.assertTrue(lossOf(scenario:get("e")) > 4)
end

function TestHeroes.testAnAngryMonsterOrASecondGuestOnlyChews()
    local scenario, player, slime =
        playing("dot", "n.@.m.s", { m = "slime", n = "slime", s = "slime" })
    slime:setStrategy("nasty")
    for _, symbol in ipairs({ "n", "s" }) do
        scenario:get(symbol):setStrategy("calm")
    end
    for _, symbol in ipairs({ "m", "n", "s" }) do
        player:invoke("biscuit", scenario:get(symbol):tile())
    end
    lu.assertEquals(#scenario.level:entities("guest"), 1)
    lu.assertTrue(slime:hasStatus("stunned") and scenario:get("s"):hasStatus("stunned"))
end

function TestHeroes.testNoBossIsWonOverEvenAsleep()
    local _, player, cook = playing("dot", "@.m", { m = "ogre_cook" })
    cook:addStatus("asleep", 99)
    player:invoke("biscuit", cook:tile())
    lu.assertTrue(cook:exists())
end

function TestHeroes.testHobRunsUpAndSendsAMonsterThreeCells()
    local scenario = playing("hob", "@..d....")
    scenario:play("ability barge east")
    scenario:assertPicture("..@...d.")
end

function TestHeroes.testHobsCrashesHurtMoreAndHeStopsShortOfAPit()
    local scenario, player, dummy = playing("hob", "O..@.d.")
    lu.assertEquals(harmTo(dummy, scenario, "ability barge east"), 5)
    player:recharge("barge")
    scenario:play("ability barge west")
    scenario:assertPicture("O@....d")
end

function TestHeroes.testWickSeesWhatCannotSeeHim()
    local scenario, player, dummy = playing("wick", "@...d")
    scenario:play("wait")
    lu.assertEquals(
        { player.lamp, dummy:isLit(), dummy:sees(player) },
        { "shuttered", true, false }
    )
end

function TestHeroes.testWickSlipsAwayFromAFightButNotIntoTheLight()
    local scenario, player, brute = playing("wick", "....@b")
    scenario:play("lamp bright")
    local lit = scenario.level:spawn("bones", scenario.level:tile(0, 0), { light = 1 })
    scenario:play("ability slip_away 0 0")
    lu.assertEquals(player:tile().x, 4)
    lit:remove()
    scenario:play("wait", "ability slip_away 0 0")
    lu.assertEquals({ player:tile().x, player.lamp, brute:isUnaware() }, { 0, "shuttered", true })
end

function TestHeroes.testNansWeatherGoesByTheGround()
    local scenario, player, dummy = playing("nan", "o.@de")
    player:invoke("weather", dummy:tile())
    lu.assertEquals(stage.trace(scenario, "water"), "..xxx")
    player:invoke("weather", dummy:tile())
    lu.assertEquals({ lossOf(player), lossOf(dummy), lossOf(scenario:get("e")) }, { 0, 5, 4 })
    player:invoke("weather", scenario.level:tile(0, 0))
    lu.assertEquals(stage.trace(scenario, "fire"), "x....")
end

TestOffers = {}

local function arrive(scenario, depth)
    scenario.run:emit({ type = "arrived", depth = depth })
end

local function offered(scenario)
    return lists.map(scenario.run.choices:current().options, function(option)
        return option.value
    end)
end

function TestOffers.testEachDepthButTheFirstOffersThreeAndOneIsTaken()
    local scenario = stage.of("@.")
    arrive(scenario, 1)
    lu.assertNil(scenario.run.choices:current())
    arrive(scenario, 2)
    local lessons = offered(scenario)
    scenario:play("east", "choose 2")
    lu.assertEquals({ #lessons, scenario.player:knows(lessons[2]) }, { 3, true })
    lu.assertNil(scenario.run.choices:current())
end

function TestOffers.testAWaitingOfferReplacesWhatSheHasSinceLearned()
    local scenario = stage.of("@.")
    arrive(scenario, 2)
    local before = offered(scenario)
    arrive(scenario, 3)
    scenario:play("choose 1")
    scenario.player:learn(before[1])
    local after = offered(scenario)
    lu.assertEquals(#after, 3)
    lu.assertNil(lists.find(after, function(lesson)
        return scenario.player:knows(lesson)
    end))
end

function TestOffers.testAnOfferRollsNoneOfTheRunsDice()
    local plain, asked = stage.of("@."), stage.of("@.")
    arrive(asked, 2)
    lu.assertEquals(offered(asked), offered(asked))
    lu.assertEquals(asked.run.random:fraction(), plain.run.random:fraction())
end

function TestOffers.testThereIsEnoughOfEachKindWithItsOwnLookAndWords()
    for kind, least in pairs({ hero = 4, lesson = 48, challenge = 10 }) do
        local seen, count = {}, 0
        for _, trait in ipairs(support.shipped(kind)) do
            lu.assertNil(seen[trait.sprite] or seen[trait.description], trait.id)
            seen[trait.sprite], seen[trait.description], count = true, true, count + 1
        end
        lu.assertTrue(count >= least, kind)
    end
end

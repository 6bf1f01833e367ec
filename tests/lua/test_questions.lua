-- Choices, abilities, heroes and what is kept of a run, as the window has them.
local Chronicle = require("games.dungeon.saves.Chronicle")
local Driver = require("Driver")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local support = require("support")

TestQuestions = {}

registry:add("choice", "test_purse", {
    prompt = "Which purse?",
    options = function(_, state)
        local options = {}
        for number = 1, state.count do
            options[number] = { label = "Purse " .. number, item = "tonic", value = number }
        end
        return options
    end,
    take = function(run, value)
        run.player.gold = run.player.gold + value
    end,
})

local function addTool(name, range)
    local words = { name = name, description = "For a test.", sprite = "dart" }
    local ability = { recharge = 5, range = range }
    function ability.perform(_, tile)
        tile:pour("water")
        return true
    end
    local item = { ability = name }
    for field, value in pairs(words) do
        ability[field], item[field] = value, value
    end
    registry:add("ability", name, ability)
    registry:add("item", name, item)
end

addTool("squirt", 3)
addTool("dribble", 1)

local function offer(app, count)
    local run = app.play.session.run
    app.play:show(run:happen(function()
        run.choices:offer("test_purse", { count = count })
    end))
end

local function inScene(picture, test)
    return Driver.inScene(picture, { s = picture:find("s") and "slime" or nil }, test)
end

local function finish(driver, result)
    local run = driver.app.play.session.run
    driver.app.play:show(run:happen(function()
        run:finish(result, "the Pink Slime")
    end))
    driver:wait(60)
end

TestQuestions.testAChoiceIsAnsweredByNumberPadOrPointer = inScene("@.", function(driver, app, scene)
    offer(app, 3)
    driver:key("2")
    offer(app, 3)
    driver:key("Pad A")
    lu.assertEquals(scene.player.gold, 2, "a press that was meant for the game picks nothing")
    driver:key("Pad Up", "Pad A")
    offer(app, 20)
    lu.assertNotStrContains(driver:words(), "Purse 20")
    driver:key("Down", "Up")
    driver:clickOn("Purse 20")
    lu.assertEquals({ scene.player.gold, scene.run.turn }, { 25, 0 })
end)

TestQuestions.testAChoiceCanBePutOffAndBlocksNothing = inScene("@..", function(driver, app, scene)
    offer(app, 2)
    driver:key("Space")
    lu.assertEquals(scene.run.turn, 0)
    driver:wait(40)
    driver:key("Space", "Right")
    lu.assertEquals(scene.run.turn, 2)
    lu.assertStrContains(driver:words(), "A choice is waiting (T)")
    driver:key("T", "Escape", "Pad Start", "Pad Down", "Pad A", "1")
    lu.assertEquals(scene.player.gold, 1)
    lu.assertNotStrContains(driver:words(), "A choice is waiting")
end)

TestQuestions.testAnsweringOneChoiceShowsTheNext = inScene("@.", function(driver, app, scene)
    offer(app, 3)
    app:closeDialogs()
    offer(app, 1)
    driver:key("1", "3")
    lu.assertEquals(scene.player.gold, 4)
end)

TestQuestions.testAToolIsAimedFromItsPocketOrTheList = inScene("@..s", function(driver, _, scene)
    scene.player.inventory:add("squirt")
    scene.player.inventory:add("dribble")
    driver:key("1")
    lu.assertStrContains(driver:words(), "Squirt. It catches the Pink Slime.")
    driver:key("1")
    lu.assertTrue(scene.level:tile(3, 0):amountOf("water") > 0)
    lu.assertStrContains(driver:words(), "\n5\n")
    driver:key("Pad RS")
    lu.assertStrContains(driver:words(), "Squirt\nin 5 turns")
    driver:clickOn("Dribble")
    driver:key("Pad Right")
    lu.assertEquals({ scene.run.turn, scene.player:turnsUntil("dribble") }, { 2, 5 })
end)

TestQuestions.testAWinOpensTheNextChallengeForAnyHero = Driver.onTitle(
    function(driver, app, dataDir)
        local other = registry:all("hero")[2]
        driver:key("C", "1", "Return")
        lu.assertEquals(app.play.session.run.challenge, 0)
        finish(driver, "won")
        lu.assertStrContains(driver:words(), "Challenge 1 is open")
        driver:clickOn("Another hero", other.name)
        lu.assertNotStrContains(driver:words(), "challenge 2")
        driver:key("2")
        local run = app.play.session.run
        lu.assertEquals({ run.hero, run.challenge }, { other.id, 1 })
        finish(driver, "lost")
        lu.assertEquals(Chronicle(dataDir):challengeEarned(), 1)
        driver:clickOn("Title screen", "Scores and", "History")
        lu.assertStrContains(driver:words(), other.name .. " fell to the Pink Slime at depth 1")
        lu.assertStrContains(driver:words(), "Route: Cellars.")
    end
)

TestQuestions.testTheBestiaryHasOnlyWhatWasMet = inScene("@..s", function(driver, app)
    driver:key("Space", "J", "Left")
    lu.assertStrContains(driver:words(), "Pink Slime")
    lu.assertNotStrContains(driver:words(), "Troll")
    lu.assertTrue(Chronicle(app.options.dataDir).met.slime)
end)

TestQuestions.testTheLastTurnsPlayOnACopy = Driver.onTitle(function(driver, app)
    app:startRun({ seed = 1, mode = "iron" })
    for _ = 1, 12 do
        driver:key("Space")
    end
    finish(driver, "lost")
    local hash = app.play.session.run:hash()
    driver:clickOn("The last turns")
    lu.assertEquals(app:top().run.turn, 2)
    driver:wait(60)
    driver:key("Right", "Right", "Left")
    lu.assertStrContains(driver:words(), "2 of 10: wait")
    lu.assertEquals({ app:top().run.turn, app.play.session.run:hash() }, { 4, hash })
end)

function TestQuestions.testAHistoryThatWasEditedStillOpensAndANewerOneIsLeftAlone()
    support.withFolder(function(dataDir)
        local path = dataDir .. "/dungeon-history.txt"
        assert(require("engine.storage").makeFolder(dataDir))
        support.write(path, "\u{FEFF}undercroft-history 1\r\n\r\nrun result=won\tchallenge=2\r\n?")
        lu.assertNil(Chronicle(dataDir):addRun({ cause = "a\tb=c\n" }))
        local chronicle = Chronicle(dataDir)
        lu.assertEquals(
            { chronicle:challengeEarned(), chronicle.runs[2] },
            { 3, { cause = "a b=c" } }
        )

        support.write(path, "undercroft-history 2\n")
        lu.assertStrContains(Chronicle(dataDir):addRun({ seed = 1 }), "not history that")
        lu.assertEquals(support.read(path), "undercroft-history 2\n")
    end)
end

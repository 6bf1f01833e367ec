-- Looking, throwing, the inventory, the map, the journal and scores, by each kind of input.
local Driver = require("Driver")
local frame = require("engine.ui.frame")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local marks = require("games.dungeon.view.marks")
local registry = require("games.dungeon.rules.registry")
local scores = require("games.dungeon.view.scores")
local support = require("support")

local ROOM = [[
    ...s......
    @....T....
    ..g.......
]]
local LEGEND = { s = "slime", T = "troll", g = "gold" }

local function inRoom(test, setup)
    return Driver.inScene(ROOM, LEGEND, test, setup)
end

local function commandsGiven(app)
    local given, perform = {}, app.play.perform
    app.play.perform = function(play, command, ...)
        table.insert(given, command)
        return perform(play, command, ...)
    end
    return given
end

TestComforts = {}

TestComforts.testLookingGoesRoundWhatIsInSightAndChangesNothing = inRoom(function(driver, _, scene)
    local before = scene.run:hash()
    driver:key("L")
    lu.assertStrMatches(driver:words(), ".*Pink Slime.*Dot hits %d+%%.*Dot wins.*")
    driver:key("Tab")
    lu.assertStrContains(driver:words(), "Troll")
    driver:key("L")
    lu.assertStrContains(driver:words(), "Gold")
    lu.assertNotStrContains(driver:words(), "Dot wins")
    driver:key("Escape", "M", "Right", "M", "J", "Right", "J", "C", "C")
    lu.assertEquals(scene.run:hash(), before)
end)

TestComforts.testLookingShowsNothingThatIsUnseen = Driver.inScene("@#2T", LEGEND, function(driver)
    driver:key("L", "Right", "Right", "Right")
    lu.assertStrContains(driver:words(), "has not seen")
    lu.assertNotStrContains(driver:words(), "Troll")
end)

TestComforts.testKeysAloneAimAndThrow = inRoom(function(driver, app, scene)
    local given = commandsGiven(app)
    scene.player:receive("sword")
    scene.player:receive("key")
    scene.player:receive("dart", 2)
    driver:key("3", "Return", "3", "L", "Right", "Right", "Return")
    lu.assertStrContains(driver:words(), "too far")
    driver:key("Escape")
    lu.assertEquals({ given, #app.screens }, { { "throw dart 3 2" }, 1 })
end)

TestComforts.testAPadAloneCanPlay = Driver.onTitle(function(driver, app)
    driver:key("Pad A")
    local scene, given = driver:stage("@..s", LEGEND), commandsGiven(app)
    support.always(scene:get("s"), support.Moves.stay)
    scene.player:receive("dart")
    scene.player:receive("tonic")
    driver:key("Stick Right", "Pad RB", "Pad A", "Pad Y", "Pad Right", "Pad A")
    driver:key("Pad Y", "Pad A", "Pad A")
    lu.assertEquals(given, { "east", "wait", "east", "use tonic", "throw dart 3 0" })
    for button, words in pairs({ ["Pad LB"] = "Looking", ["Pad Back"] = "walk there" }) do
        driver:key(button)
        lu.assertStrContains(driver:words(), words)
        driver:key("Pad B")
    end
    driver:key("Pad Start", "Pad Down", "Pad A")
    lu.assertStrContains(driver:words(), "Messages")
end)

TestComforts.testAPointerAloneReachesEveryScreen = inRoom(function(driver, app, scene)
    local given = commandsGiven(app)
    scene.player:receive("dart")
    driver:clickOn("Look", "Next")
    lu.assertStrContains(driver:words(), "Troll")
    driver:clickOn("Done", "Map", "Close", "Journal", "Quests")
    lu.assertStrContains(driver:words(), "The Dawn Lantern")
    driver:clickOn("Close", "Menu", "Settings", "Keys", "Back", "Back", "Back to the game")
    driver:clickOn("Sheet", "Throw")
    driver:clickCell(1, 2)
    lu.assertEquals(given, {}, "the first touch only shows what it would hit")
    driver:clickCell(1, 2)
    lu.assertEquals(given, { "throw dart 1 2" })
end)

TestComforts.testTheMapWalksToALandmark = inRoom(function(driver, _, scene)
    scene:get("s"):remove()
    scene:get("T"):remove()
    driver:key("M", "Right", "Return")
    driver:wait(60)
    support.assertAt(scene.player, 2, 0)
end)

TestComforts.testTheSheetReachesEveryItemAndComparesGear = inRoom(function(driver, _, scene)
    scene.player:receive("dagger")
    for _, item in ipairs(registry:all("item")) do
        scene.player.inventory:add(item.id)
    end
    driver:key("C")
    local seen = ""
    for _ in ipairs(registry:all("item")) do
        seen = seen .. driver:words():lower()
        driver:key("Right")
    end
    for _, item in ipairs(registry:all("item")) do
        lu.assertStrContains(seen, item.name:lower())
    end
    lu.assertStrMatches(seen, ".*in place of the dagger: %+%d+ strength.*")
end)

TestComforts.testTheJournalKeepsWhatTheCrawlHasLetGo = inRoom(function(driver, app)
    for number = 1, 60 do
        app.play.floater:add(("Message %d."):format(number))
    end
    driver:wait(600)
    driver:key("J")
    lu.assertStrContains(driver:words(), "Message 60.")
    driver:key("Up", "Up", "Up", "Up", "Up")
    lu.assertStrContains(driver:words(), "Message 1.")
end)

TestComforts.testAHintNamesTheKeyOrThePadsButton = inRoom(function(driver, app)
    app.play.floater:add("{look} looks, {rest} rests, {other}.", "hint")
    driver:key("Y")
    lu.assertStrContains(driver:words(), "L looks, R rests, {other}.")
    driver:key("Pad Left")
    lu.assertStrContains(driver:words(), "LB looks, LT rests")
end)

TestComforts.testAFlurryOfBlowsDoesNotPushOutAHint = inRoom(function(driver, app)
    app.play.floater:add("Step off them!", "hint")
    for number = 1, 20 do
        app.play.floater:add("Blow " .. number)
    end
    lu.assertStrMatches(driver:words(), ".*Blow 20.*Blow 16.*Step off them!.*")
end)

TestComforts.testPointingShowsATipUntilAClick = inRoom(function(driver, app)
    app:hovered(app.play.map:toScreen(2, 0))
    lu.assertStrContains(driver:words(), "Gold")
    driver:clickCell(0, 1)
    lu.assertNotStrContains(driver:words(), "Health")
end)

TestComforts.testAWareShowsItsPriceAndHowItCompares = inRoom(function(driver, _, scene)
    scene.player:receive("dagger")
    scene.level:spawn("ware", scene.level:tile(0, 0), { item = "sword", price = 45 })
    driver:key("L", "L", "L")
    lu.assertStrMatches(driver:words(), ".*In place of the dagger.*Price: 45 gold.*")
end)

TestComforts.testBadgesAndLongStatuses = inRoom(function(driver, _, scene)
    local slime = scene:get("s")
    slime:addStatus("asleep", 900)
    slime:threaten({ scene.player:tile() })
    lu.assertEquals(marks.badgesOf(slime), { "badge_warning", "badge_sleep" })
    driver:key("L")
    lu.assertStrContains(driver:words(), "Asleep: ")
end)

TestComforts.testAFinishedRunIsScoredOnceOnItsOwnBoard = Driver.onTitle(function(_, app, dataDir)
    local runs = {
        story = { "story", 20260101 },
        iron = { "iron", 7 },
        daily = { "iron", 20260101 },
        modded = { "iron", 8, true },
    }
    for board, start in pairs(runs) do
        app:startRun({ mode = start[1], seed = start[2] })
        local run = app.play.session.run
        app.play.session.isTainted = start[3]
        local events = run:happen(function()
            run:finish("won")
        end)
        app.play:show(events)
        app.play:show(events)
        local best = scores.best(dataDir, board)
        lu.assertEquals({ #best, best[1].seed, best[1].score }, { 1, start[2], run.score:total() })
    end
end)

function TestComforts.testTheDailySeedIsTheDateInUtc()
    local midnight = 1798156800
    lu.assertEquals(scores.dailySeed(midnight), 20261225)
    lu.assertEquals(scores.dailySeed(midnight - 1), 20261224)
end

TestComforts.testLeftAloneEveryScreenStopsRedrawing = inRoom(function(driver, app, scene)
    app.play:show({ { type = "burst", sprite = "blast", tiles = { scene.player:tile() } } })
    driver:key("Right")
    driver:wait(1100)
    for _, key in ipairs({ "Y", "Q", "E", "L", "M", "J", "C", "H", "Escape" }) do
        driver:key(key)
        frame.wakeTime = math.huge
        driver:wait(1)
        lu.assertEquals({ frame.wakeTime, tween.anyRunning() }, { math.huge, false }, key)
        app:closeDialogs()
    end
end)

TestComforts.testAShotFliesAndABlowScattersSpecks = inRoom(function(driver, app, scene)
    app.play:show(scene.run:happen(function()
        scene.run.messages:showShot("dart", scene.player:tile(), scene:get("T"):tile())
        scene:get("T"):hurt(1)
    end))
    driver:wait(2)
    local effects = app.play.animator.effects
    lu.assertEquals({ effects[1].sprite, effects[1].drift }, { "dart", 5 })
    lu.assertTrue(#lists.filter(effects, function(effect)
        return not (effect.sprite or effect.words)
    end) > 0)
end)

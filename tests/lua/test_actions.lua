-- Shoving, the lamp, doors, dropping and aiming, by keys, a pointer and a pad.
local Driver = require("Driver")
local aims = require("games.dungeon.view.aims")
local keys = require("games.dungeon.view.keys")
local lu = require("luaunit")
local marks = require("games.dungeon.view.marks")
local support = require("support")

local LEGEND = { s = "slime", T = "troll", b = "barrel", [">"] = "way_down", ["~"] = "water" }

local function inScene(picture, test, setup)
    return Driver.inScene(picture, LEGEND, test, setup)
end

local function shifted(driver, ...)
    driver.app:keyChanged("Left Shift", true)
    driver:key(...)
    driver.app:keyChanged("Left Shift", false)
end

TestActions = {}

local SHOVES = {
    Shift = function(driver)
        shifted(driver, "Right")
    end,
    Keys = function(driver)
        driver:key("E", "D")
    end,
    TheSameKeyTwice = function(driver)
        driver:key("E", "E")
    end,
    APad = function(driver)
        driver:key("Pad B", "Stick Right")
    end,
    APointer = function(driver)
        driver:clickOn("Shove")
        driver:clickCell(1, 0)
    end,
}

for name, shove in pairs(SHOVES) do
    TestActions["testAShoveBy" .. name] = inScene("@s...", function(driver, app, scene)
        shove(driver)
        scene:assertPicture("@.s..")
        driver:key("Right")
        lu.assertEquals({ scene.player:tile().x, #app.screens }, { 1, 1 })
    end)
end

TestActions.testAShoveIsShownBeforeItIsDone = inScene("@b..T", function(driver, _, scene)
    local before = scene.run:hash()
    driver:key("E")
    lu.assertStrContains(driver:words(), "goes 2 cells, into the Troll.")
    driver:key("Escape")
    lu.assertEquals(scene.run:hash(), before)
    lu.assertIs(aims.of(scene.run, "shove east").path[2], scene.level:tile(3, 0))
end)

TestActions.testShiftIsLetGoWithTheFocus = inScene("@..", function(driver, app, scene)
    app:keyChanged("Left Shift", true)
    app:focusLost()
    driver:key("Right")
    support.assertAt(scene.player, 1, 0)
end)

TestActions.testTheLampIsSetInOneTurn = inScene("@..", function(driver, _, scene)
    driver:key("Q", "3")
    lu.assertEquals({ scene.player.lamp, scene.run.turn }, { "shuttered", 1 })
    lu.assertStrContains(driver:words(), ("Shuttered, %d oil"):format(scene.player.oil))
    driver:key("Pad LS", "Pad A")
    lu.assertEquals(scene.player.lamp, "bright")
    driver:clickOn("Lamp", "2. Low")
    lu.assertEquals(scene.player.lamp, "low")
end)

TestActions.testOneDoorIsShutAtOnceAndOfTwoSheAsksWhich = inScene("2.@3", function(driver, _, scene)
    local east = scene:connect(2, 0, "east", "door")
    driver:key("Z")
    lu.assertStrContains(driver:words(), "nothing here to shut")
    driver:key("Escape", "Right", "Left", "Pad RS", "Pad Down", "Pad A")
    lu.assertFalse(east.isOpen or false)
    local west = scene:connect(2, 0, "west", "door")
    driver:key("Right", "Left", "Left", "Right")
    support.assertAt(scene.player, 2, 0)
    driver:clickOn("Shut")
    driver:clickCell(1, 0)
    lu.assertEquals({ west.isOpen or false, east.isOpen }, { false, true })
end)

TestActions.testTheSheetDrops = inScene("@..", function(driver, _, scene)
    for _, kind in ipairs({ "tonic", "dart", "antidote" }) do
        scene.player:receive(kind)
    end
    driver:key("C", "R", "Pad Y", "Pad LT")
    driver:clickOn("Sheet", "Drop")
    lu.assertEquals({ #scene.player.inventory.stacks, #scene.player:tile():things() }, { 0, 3 })
end)

TestActions.testAscendHasAKeyAndAPlaceInTheMenu = inScene("@..", function(driver)
    driver:key("U")
    lu.assertStrContains(driver:words(), "no way back up from here.")
    driver:key("Pad Start", "Pad Down", "Pad Down", "Pad A", "Pad A")
    lu.assertStrContains(driver:words(), "no way back up from here. ×2")
end)

TestActions.testAThrowThatWouldCatchHerAsksFirst = inScene("@s...", function(driver, _, scene)
    scene.player:receive("oil_flask", 2)
    driver:key("1")
    lu.assertStrContains(driver:words(), "It catches")
    driver:key("Return")
    lu.assertStrContains(driver:words(), "That would catch Dot too!")
    driver:key("Escape")
    lu.assertEquals(scene.run.turn, 0)
    driver:key("1", "Return", "Return")
    lu.assertEquals(scene.run.turn, 1)
    driver:key("1", "Right", "Right", "Return")
    lu.assertEquals(scene.run.turn, 2)
end)

TestActions.testPocketsPastTheNinthTakeShift = inScene("@..", function(driver, _, scene)
    scene.player:receive("tonic")
    scene.player.inventory:find("tonic").pocket, scene.player.sheet.health = 11, 1
    driver:key("2")
    lu.assertStrContains(driver:words(), "⇧2")
    lu.assertEquals(scene.player.sheet.health, 1)
    shifted(driver, "2")
    lu.assertTrue(scene.player.sheet.health > 1)
end)

TestActions.testAnItemKeepsItsSlotWhenTheRunIsResumed = Driver.onTitle(function(driver, app)
    app:startRun({ seed = 1 })
    local session = app.play.session
    session:intervene(function()
        return session.run:happen(function()
            session.run.player:receive("tonic")
            session.run.player:receive("dart")
            session.run.player.inventory:spend("tonic")
        end)
    end)
    app:showTitle()
    driver:key("Return")
    lu.assertNil(app.play:stackFor("slot 1"))
    lu.assertEquals(app.play:stackFor("slot 2").kind, "dart")
end)

TestActions.testAMonsterShowsWhatItKnows = inScene("@..s", function(driver, _, scene)
    local slime = scene:get("s")
    driver:key("L")
    for _, state in ipairs({ "wandering", "searching", "aware" }) do
        slime.awareness = state
        lu.assertEquals(marks.badgesOf(slime), { "badge_" .. state })
        lu.assertStrContains(driver:words():lower(), state .. ": it ")
    end
end)

TestActions.testWaysAndElementsAreNamed = inScene("@.~.>", function(driver, _, scene)
    scene:get(">").destination = { place = "main_way", layout = "caves" }
    local region = require("games.dungeon.rules.registry"):get("layout", "caves").name
    lu.assertStrContains(driver:words(), region)
    driver:key("M")
    lu.assertStrContains(driver:words(), "\n" .. region)
    driver:key("M", "L")
    lu.assertStrContains(driver:words(), "Water\nPuts out fire")
    driver:key("L")
    lu.assertStrContains(driver:words(), "It leads to " .. region)
end)

TestActions.testAHintNamesTheNewKeys = inScene("@..", function(driver)
    local hint = "{shove} {lamp} {ability} {ascend}"
    driver:key("Right")
    lu.assertEquals(keys.fillIn(hint), "E Q V U")
    driver:key("Pad Left")
    lu.assertEquals(keys.fillIn(hint), "B LS RS Ascend in the menu")
end)

TestActions.testThePlayersOwnKeysComeBeforeTheNewOnes = inScene("@s...", function(driver, _, scene)
    driver:key("E", "Q", "Left Shift")
    scene:assertPicture("@s...")
    lu.assertEquals(scene.run.turn, 3)
    driver:key("Escape")
    driver:clickOn("Other actions", "Shove")
    driver:key("Right")
    scene:assertPicture("@.s..")
end, { settings = "undercroft-settings 1\nkey E wait\nkey Q wait\nkey Left Shift wait" })

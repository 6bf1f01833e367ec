-- What taps, drags, long presses and pinches do in the dungeon, on a phone.
local Driver = require("Driver")
local bearings = require("games.dungeon.view.bearings")
local lu = require("luaunit")
local settings = require("engine.ui.settings")
local sprites = require("games.dungeon.view.sprites")
local support = require("support")
local ui = require("engine.ui.ui")

local PHONE, TABLET = { width = 390, height = 664 }, { width = 1180, height = 820 }
local KINDS = { s = "slime", t = "tonic" }

local function inScene(picture, test, setup)
    local legend = {}
    for glyph, kind in pairs(KINDS) do
        legend[glyph] = picture:find(glyph) and kind or nil
    end
    return Driver.inScene(picture, legend, test, setup or PHONE)
end

local function hold(driver, x, y)
    driver:finger(BEGAN, x, y)
    driver:wait(30)
    local words = driver:words()
    driver:finger(ENDED, x, y)
    return words
end

TestFingers = {}

TestFingers.testATapStepsWalksOrWaitsAsItLifts = inScene("@....", function(driver, app, scene)
    lu.assertTrue(app.play.map.cell * ui.scale >= 44)
    local x, y = driver:placeOfCell(1, 0)
    driver:finger(BEGAN, x, y)
    support.assertAt(scene.player, 0, 0)
    driver:finger(ENDED, x + 4, y)
    driver:wait(30)
    support.assertAt(scene.player, 1, 0)
    driver:tap(driver:placeOfCell(4, 0))
    driver:wait(40)
    driver:tap(driver:placeOfCell(4, 0))
    driver:tapOn("Wait")
    driver:wait(40)
    lu.assertEquals({ scene.player:tile().x, scene.run.turn }, { 4, 6 })
end)

TestFingers.testATapBeyondTheLevelSaysNothing = inScene("@.", function(driver, app)
    app.play.floater.history = {}
    driver:tap(driver:placeOfCell(-3, 1))
    lu.assertEquals(app.play.floater.history, {})
end)

TestFingers.testALongPressLooksAndTakesNoTurn = inScene("@.s", function(driver, app, scene)
    lu.assertStrMatches(hold(driver, driver:placeOfCell(2, 0)), ".*Looking.*Pink Slime.*")
    driver:tapOn("Done")
    lu.assertEquals({ #app.screens, scene.run.turn }, { 1, 0 })
end)

TestFingers.testALongPressExplainsAndDoesNotPress = inScene("@t.", function(driver, app, scene)
    driver:tap(driver:placeOfCell(1, 0))
    scene.player.sheet.health = 1
    local explore = driver:find("Explore")
    lu.assertStrContains(hold(driver, explore.x, explore.y), "stop at any danger")
    lu.assertStrContains(hold(driver, 100, 624), "Resting heals")
    lu.assertStrContains(hold(driver, 28, 544), "Tonic")
    lu.assertNotStrContains(driver:words(), "Tonic")
    lu.assertEquals({ #app.screens, scene.run.turn }, { 1, 1 })
    driver:tap(28, 544)
    lu.assertEquals(scene.player.sheet.health, 11)
end)

TestFingers.testAFingerThatLeavesAButtonPressesNothing = inScene("@.", function(driver, app)
    local menu = driver:find("Menu")
    driver:drag(menu.x, menu.y, 0, 200)
    lu.assertEquals(#app.screens, 1)
    driver:finger(BEGAN, menu.x, menu.y)
    app:focusLost()
    driver:finger(ENDED, menu.x, menu.y)
    lu.assertEquals(#app.screens, 1)
end)

TestFingers.testALiftedFingerLeavesNothingLit = inScene("@.", function(driver, app)
    local wait = driver:find("Wait")
    driver:finger(BEGAN, wait.x, wait.y)
    lu.assertNotNil(app.buttons:hit())
    driver:finger(ENDED, wait.x, wait.y)
    lu.assertNil(app.buttons:hit())
end)

TestFingers.testADragMovesTheMapUntilTheNextTurn = inScene("@..", function(driver, _, scene)
    local x = driver:placeOfCell(0, 0)
    driver:drag(200, 400, -100, 0)
    lu.assertAlmostEquals(driver:placeOfCell(0, 0), x - 100, 1)
    lu.assertEquals(scene.run.turn, 0)
    driver:tapOn("Wait")
    lu.assertEquals(driver:placeOfCell(0, 0), x)
end)

TestFingers.testAPinchZooms = inScene("@..", function(driver, _, scene)
    driver:finger(BEGAN, 150, 400, 2)
    driver:finger(BEGAN, 250, 400, 3)
    driver:finger(MOVING, 290, 400, 3)
    lu.assertEquals(settings.values.zoom, 125)
    driver:finger(MOVING, 200, 400, 2)
    driver:finger(ENDED, 200, 400, 2)
    driver:finger(ENDED, 290, 400, 3)
    lu.assertEquals({ settings.values.zoom, scene.run.turn }, { 100, 0 })
end)

TestFingers.testAimingTakesTwoTapsOrIsCancelled = inScene("@..s", function(driver, app, scene)
    scene.player:receive("dart", 2)
    driver:tapOn("Sheet", "Throw", "Cancel", "Sheet", "Throw")
    driver:tap(driver:placeOfCell(2, 0))
    lu.assertEquals({ #app.screens, scene.run.turn }, { 2, 0 })
    driver:tap(driver:placeOfCell(2, 0))
    lu.assertEquals({ #app.screens, scene.run.turn }, { 1, 1 })
end)

TestFingers.testATapNearAPlaceOnTheMapWalksThere = inScene("@...t..", function(driver, app, scene)
    driver:tap(340, 620)
    local plan = app:top().plan
    local place = plan.origin + vec2(2.5, 1.1) * plan.cell
    driver:tap(place.x, place.y)
    driver:wait(30)
    support.assertAt(scene.player, 2, 0)
end)

TestFingers.testOnlyAMonsterBeyondTheEdgeIsMarked = inScene("@.....s", function(_, app, scene)
    local function marksWithin(width)
        local count, draw = 0, sprites.draw
        function sprites.draw()
            count = count + 1
        end
        bearings.draw(app.play.map, scene.player, ui.area(0, 0, width, ui.height))
        sprites.draw = draw
        return count
    end
    lu.assertEquals({ marksWithin(ui.width), marksWithin(2 * ui.width) }, { 1, 0 })
end)

TestFingers.testADragScrollsAndPressesNothing = Driver.onTitle(function(driver, app)
    driver:tapOn("Settings", "Keys")
    local screen, row = app:top(), driver:find("Explore")
    driver:drag(row.x, row.y, 0, 120)
    lu.assertAlmostEquals(driver:find("Explore").y, row.y + 120, 0.01)
    lu.assertIs(app:top(), screen)
    app:scrolled(1)
    lu.assertAlmostEquals(driver:find("Explore").y, row.y + 60, 0.01)
    lu.assertNil(driver:find("Zoom out"))
    driver:key("Up", "Up")
    lu.assertNotNil(driver:find("Zoom out"))
end, PHONE)

TestFingers.testAFlickGlidesAndATapOnlyStopsIt = Driver.onTitle(function(driver, app)
    driver:tapOn("Settings", "Keys")
    local screen, column = app:top(), app.buttons.column
    driver:finger(BEGAN, 200, 300)
    driver:finger(MOVING, 200, 330)
    driver:finger(ENDED, 200, 330)
    driver:wait(5)
    driver:tap(200, 300)
    local offset = column.offset
    driver:wait(5)
    lu.assertTrue(offset > 60)
    lu.assertEquals(column.offset, offset)
    lu.assertIs(app:top(), screen)
end, PHONE)

TestFingers.testWhatHasScrolledOutOfSightCannotBePressed = Driver.onTitle(function(driver, app)
    driver:tapOn("Settings", "Keys")
    local screen, row = app:top(), driver:find("Up")
    driver:scroll(35)
    driver:tap(row.x, row.y + 35)
    lu.assertIs(app:top(), screen)
end, PHONE)

TestFingers.testATabletFollowsWhatWasUsedLast = inScene(
    "@" .. ("."):rep(9),
    function(driver, app, scene)
        app.play.floater:add("{explore} explores.", "hint")
        lu.assertStrContains(driver:words(), "X explores.")
        driver:tapOn("Menu", "Back to the game")
        lu.assertStrContains(driver:words(), "“Explore” explores.")
        hold(driver, 1145, 85)
        lu.assertTrue(scene.player:tile().x > 1, "a held arrow goes on stepping")
        driver:key("Left")
        lu.assertFalse(ui.isCompact)
    end,
    TABLET
)

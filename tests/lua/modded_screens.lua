-- The screens that only a mod fills. tests/game/test_modded_screens.lua runs it with its mods.
-- luacheck: globals TestModdedScreens
local Driver = require("Driver")
local ModShelf = require("engine.mods.ModShelf")
local campaign = require("games.dungeon.rules.campaign")
local fitting = require("fitting")
local library = require("games.dungeon.api.library")
local lu = require("luaunit")
local settings = require("engine.ui.settings")
local sprites = require("games.dungeon.view.sprites")
local storage = require("engine.storage")
local support = require("support")
local ui = require("engine.ui.ui")

local MANIFEST =
    'return { id = "plain%d", version = "1.0", api = 2, author = "Gran", description = "%s" }'

local modsFolder = os.tmpname()

TestModdedScreens = {}

---The Mods page gets some that are installed, and so can be switched.
function TestModdedScreens.setupClass()
    os.remove(modsFolder)
    for number = 1, 7 do
        local folder = modsFolder .. "/mods/plain" .. number
        assert(storage.makeFolder(folder))
        support.write(folder .. "/mod.lua", MANIFEST:format(number, ("It adds nothing. "):rep(9)))
    end
    library.shelf = ModShelf({ dataDir = modsFolder, mods = { "scripts/examples/small_game" } })
end

function TestModdedScreens.teardownClass()
    os.execute("rm -rf " .. modsFolder)
end

local function tour(driver, check)
    local press = ui.isCompact and driver.tapOn or driver.clickOn
    press(driver, "Mods", "On: plain2")
    lu.assertStrContains(driver:words(), "By Gran.")
    check("mods-full")
    press(driver, "Back", "Another campaign")
    check("campaigns")
    press(driver, "The Big Cheese")
    lu.assertStrContains(driver:words(), "Pip is hungry")
    check("cheese-title")
    press(driver, "New story game")
    lu.assertStrMatches(driver:words(), ".*Crumbs 0 / %d.*Mood: peckish.*")
    lu.assertNil(driver:find("Lamp"), "this campaign has none")
    check("meters")
    press(driver, "Menu", "Journal", "Quests")
    lu.assertStrContains(driver:words(), "How Pip feels.")
    press(driver, "Recipes")
    lu.assertStrContains(driver:words(), "Pip cannot cook.")
    press(driver, "Friends")
    lu.assertStrContains(driver:words(), "She thinks that Pip is thin.")
    check("page")
    press(driver, "Close", "Menu", "Settings")
    lu.assertStrContains(driver:words(), "Music")
    check("settings-full")
    press(driver, "This game's own", "Bats in the belfry 2")
    lu.assertEquals(driver.app.play.session.run:setting("extras:bats2"), "asleep")
    check("own-settings")
    press(driver, "More")
    lu.assertStrContains(driver:words(), "Bats in the belfry 6")
end

for _, size in ipairs({ { 360, 640 }, { 844, 340 }, { 820, 1180 } }) do
    local setup = { width = size[1], height = size[2], settings = "text-size 125" }
    local function test(driver)
        fitting.assertTourSuitsFingers(driver, function(check)
            tour(driver, check)
        end)
    end
    TestModdedScreens["testTheySuitAFingerAt" .. size[1]] = Driver.onTitle(test, setup)
end

TestModdedScreens.testTheyFitADesktopWithTheLargestText = Driver.onTitle(function(driver, app)
    tour(driver, function(name)
        fitting.photograph(driver, name)
        fitting.assertWordsFit(driver)
        lu.assertTrue(not name:find("settings") or not app.buttons.column, name .. " scrolls")
    end)
end, { width = 1280, height = 800, settings = "text-size 125" })

TestModdedScreens.testKeysReachEveryModAndSwitchIt = Driver.onTitle(function(driver)
    driver:tapOn("Mods")
    lu.assertNil(driver:find("On: plain6"))
    for _ = 1, 8 do
        driver:key("Down")
    end
    lu.assertNotNil(driver:find("A mouse goes down"))
    driver:tapOn("On: plain6", "Switch off")
    lu.assertStrContains(support.read(modsFolder .. "/mods-off.txt"), "plain6")
end, { width = 844, height = 340 })

TestModdedScreens.testASpriteMovesUnlessMotionIsReduced = Driver.onTitle(function(driver)
    local function framesShown()
        local shown, count = {}, 0
        for _ = 1, 4 do
            driver:wait(20)
            local image = sprites.get("heart")
            count, shown[image] = count + (shown[image] and 0 or 1), true
        end
        return count
    end
    campaign.cast(campaign.first())
    lu.assertEquals(framesShown(), 1, "the shipped campaign does not draw on the mod")
    campaign.cast("small_game:supper")
    lu.assertEquals(framesShown(), 2)
    settings.adjust("reduced-motion", 1)
    lu.assertEquals(framesShown(), 1)
end)

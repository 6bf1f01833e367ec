-- No words overlap or leave the window, whatever its size and the size of the text.
local Driver = require("Driver")
local lu = require("luaunit")
local registry = require("games.dungeon.rules.registry")
local ui = require("engine.ui.ui")

local SPEECH = ("The Pedlar has a great deal to say about the state of the roads. "):rep(2)
-- A label's box is a little taller than its letters.
local SLACK = 4

local function assertFits(driver)
    local labels = driver:labels()
    for index, label in ipairs(labels) do
        local isInside = math.abs(label.x - ui.width / 2) + label.width / 2 <= ui.width / 2
            and math.abs(label.y - ui.height / 2) + label.height / 2 <= ui.height / 2
        lu.assertTrue(isInside, label.words)
        for _, other in ipairs({ table.unpack(labels, index + 1) }) do
            local isApart = math.abs(label.x - other.x) >= (label.width + other.width) / 2 - 1
                or math.abs(label.y - other.y) >= (label.height + other.height) / 2 - SLACK
            lu.assertTrue(isApart, label.words .. " overlaps " .. other.words)
        end
    end
end

local function crowd(app, scenario)
    for _, item in ipairs(registry:all("item")) do
        scenario.player.inventory:add(item.id, 12)
    end
    for _, status in ipairs({ "poisoned", "held", "hasted", "mighty" }) do
        scenario.player:addStatus(status, 20)
    end
    for _, quest in ipairs(registry:all("quest")) do
        scenario.run.quests:start(quest.id)
    end
    for number = 1, 30 do
        app.play.floater:add(SPEECH .. number, "speech")
    end
end

local function checkEveryScreen(driver, app, scenario)
    crowd(app, scenario)
    local routes = {
        { "Y" },
        { "Q" },
        { "E" },
        { "K" },
        { "Escape", "Down", "Down", "Return" },
        { "L" },
        { "1" },
        { "M" },
        { "J" },
        { "J", "Right" },
        { "H" },
        { "Escape" },
    }
    for _, route in ipairs(routes) do
        driver:key(table.unpack(route))
        assertFits(driver)
        app:closeDialogs()
    end
    driver:key("C")
    for _ in ipairs(scenario.player.inventory.stacks) do
        assertFits(driver)
        driver:key("Right")
    end
    app:closeDialogs()
    app.play:show(scenario.run:happen(function()
        scenario.run:finish("won")
    end))
    driver:wait(60)
    assertFits(driver)
    for _, label in ipairs({ "Title screen", "Scores and", "Close", "Settings", "Keys" }) do
        driver:clickOn(label)
        assertFits(driver)
    end
end

TestFit = {}

for _, case in ipairs({ { 800, 600, 100 }, { 800, 600, 125 }, { 3840, 2160, 125 } }) do
    local width, height, textSize = table.unpack(case)
    local settings = ("reduced-motion on\ntext-size %d"):format(textSize)
    local setup = { width = width, height = height, settings = settings }
    local name = ("testEveryScreenAt%dWithText%d"):format(width, textSize)
    TestFit[name] = Driver.inScene("@..W", { W = "warden" }, checkEveryScreen, setup)
end

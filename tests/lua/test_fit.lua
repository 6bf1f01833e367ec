-- No words overlap or leave the window, whatever its size and the size of the text.
local Driver = require("Driver")
local fitting = require("fitting")

local assertFits = fitting.assertWordsFit

local function checkEveryScreen(driver, app, scenario)
    fitting.crowd(app, scenario)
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

for _, case in ipairs({
    { 640, 480, 100 },
    { 900, 600, 100 },
    { 900, 600, 125 },
    { 3840, 2160, 125 },
}) do
    local width, height, textSize = table.unpack(case)
    local settings = ("reduced-motion on\ntext-size %d"):format(textSize)
    local setup = { width = width, height = height, settings = settings }
    local name = ("testEveryScreenAt%dWithText%d"):format(width, textSize)
    TestFit[name] = Driver.inScene("@..W", { W = "warden" }, checkEveryScreen, setup)
end

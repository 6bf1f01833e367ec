-- Text is asked for only where it can be typed, so that an input method leaves other keys alone.
local Driver = require("Driver")
local frame = require("engine.ui.frame")
local lu = require("luaunit")
local sketch = require("sketch")

TestTyping = {}

function TestTyping.testTheDungeonWantsTextOnlyInItsConsole()
    require("support").withFolder(function(dataDir)
        local options = { dataDir = dataDir, dev = true, seed = 1 }
        local driver = Driver(require("games.dungeon.view.App"), options)
        lu.assertFalse(frame.wantsText)
        driver:key("`")
        lu.assertTrue(frame.wantsText)
        driver:key("Escape")
        lu.assertFalse(frame.wantsText)
        driver.app:closing()
    end)
end

TestCodeaTyping = sketch.suite()

function TestCodeaTyping.testAProjectWantsTextWhileItsKeyboardShowsOrAParameterIsEdited()
    sketch.write({
        ["Game/Main.lua"] = [[
            function setup() parameter.text("Name") end
            function touched() showKeyboard() end
            function keyboard() hideKeyboard() end
        ]],
    })
    local project = require("codea.project.Project").open(sketch.folder .. "/Game")
    local driver = Driver(function(options)
        return require("codea.App")(options, project)
    end, { headless = true, size = { 300, 400 }, dataDir = sketch.folder .. "/data" }, 520, 400)
    lu.assertFalse(frame.wantsText)
    driver:click(10, 10)
    driver:wait(1)
    lu.assertTrue(frame.wantsText)
    driver.app:typed("a")
    driver:wait(1)
    lu.assertFalse(frame.wantsText)
    driver:click(400, 380)
    lu.assertTrue(frame.wantsText)
    driver.app:closing()
end

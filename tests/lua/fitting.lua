-- Checks that a screen fits its window, and suits a finger. SHOTS=FOLDER saves a picture of each.
local globals = require("engine.host.globals")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local page = require("engine.page")
local registry = require("games.dungeon.rules.registry")
local ui = require("engine.ui.ui")
local window = require("engine.window")

local fitting = {}

local SPEECH = ("The Pedlar has a great deal to say about the state of the roads. "):rep(2)
local LEAST_CONTROL, LEAST_TEXT, ROUNDING = 44, 12, 0.01
-- A label's box is a little taller than its letters.
local SLACK = 2

local function shownPart(area, frame)
    frame = frame or area
    local bottom = math.max(area.y, frame.y)
    local top = math.min(area.y + area.height, frame.y + frame.height)
    return ui.area(area.x, bottom, area.width, top - bottom)
end

local function shrunk(area, across, up)
    return ui.area(area.x + across, area.y + up, area.width - 2 * across, area.height - 2 * up)
end

local function isWithin(area, outer)
    area = shrunk(area, ROUNDING, ROUNDING)
    return ui.contains(outer, area)
        and ui.contains(outer, vec2(area.x + area.width, area.y + area.height))
end

local function boxOf(label)
    local x, y = label.x - label.width / 2, label.y - label.height / 2
    return shownPart(shrunk(ui.area(x, y, label.width, label.height), 0.5, SLACK), label.window)
end

---Each thing has a `name` and the `box` of it that shows.
local function addClashes(flaws, things)
    for index, thing in ipairs(things) do
        if not isWithin(thing.box, ui.area(0, 0, ui.width, ui.height)) then
            table.insert(flaws, thing.name .. " leaves the window")
        end
        for other = index + 1, #things do
            if ui.overlap(shrunk(thing.box, ROUNDING, ROUNDING), things[other].box) then
                table.insert(flaws, thing.name .. " overlaps " .. things[other].name)
            end
        end
    end
    return flaws
end

local function wordsOf(labels)
    return lists.map(labels, function(label)
        return { name = ("'%s'"):format(label.words:sub(1, 40)), box = boxOf(label), label = label }
    end)
end

function fitting.assertWordsFit(driver)
    lu.assertEquals(addClashes({}, wordsOf(driver:labels())), {})
end

local function addFlawsInSight(flaws, driver)
    local words, controls = wordsOf(driver:labels()), {}
    for _, button in ipairs(driver.app.buttons.list) do
        local area = button.area
        local name = ("the button at %.0f, %.0f"):format(area.x, area.y)
        local control = { name = name, box = shownPart(area, button.window), button = button }
        controls[#controls + 1] = button.action and control or nil
        if
            button.action
            and math.min(area.width, area.height) * ui.scale < LEAST_CONTROL - ROUNDING
        then
            table.insert(flaws, name .. " is too small")
        end
    end
    for _, word in ipairs(words) do
        local label = word.label
        local control = lists.find(controls, function(control)
            return control.button.window == label.window and ui.contains(control.box, label)
        end)
        if label.size * ui.scale < LEAST_TEXT - ROUNDING then
            table.insert(flaws, word.name .. " is too small")
        elseif label.isCut then
            table.insert(flaws, word.name .. " is cut short")
        elseif control and not isWithin(word.box, shrunk(control.button.area, -1, -1)) then
            table.insert(flaws, word.name .. " spills out of its button")
        end
    end
    addClashes(addClashes(flaws, words), controls)
end

function fitting.photograph(driver, name)
    local folder = os.getenv("SHOTS")
    if folder then
        driver:wait(20)
        driver:wait(1, true)
        local path = ("%s/%dx%d-%s.png"):format(folder, globals.WIDTH, globals.HEIGHT, name)
        assert(window.saveScreenshot(path))
    end
end

---What is wrong with the top screen, from the start of any column to its end, by dragging.
function fitting.flawsOf(driver)
    local flaws, column = {}, driver.app.buttons.column
    local offset = column and column.offset
    driver:scroll(-1e5)
    repeat
        addFlawsInSight(flaws, driver)
    until not (column and driver:scroll(math.max(column.page, column.most / 4)))
    if column and column.offset < column.most then
        table.insert(flaws, "its end cannot be reached")
    elseif column and column.page < 2 * LEAST_CONTROL then
        table.insert(flaws, "too little of it shows")
    end
    if column then
        column.offset = offset
        driver:wait(1)
    end
    return flaws
end

---Runs a tour, which is given a function to check the top screen by, and fails with every flaw.
function fitting.assertTourSuitsFingers(driver, tour)
    local found = {}
    tour(function(name)
        fitting.photograph(driver, name)
        local flaws = fitting.flawsOf(driver)
        found[#found + 1] = flaws[1] and name .. ": " .. table.concat(flaws, "; ") or nil
    end)
    lu.assertTrue(#found == 0, table.concat(found, "\n"))
end

function fitting.crowd(app, scenario)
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

---A test that runs as if in a browser. `asked` gathers what the page is asked to do.
function fitting.inPage(test, query)
    return function()
        local usual, asked, words = lists.copy(page), {}, query
        function page.exists()
            return true
        end
        function page.takeQuery()
            local taken = words or {}
            words = nil
            return taken
        end
        for _, name in ipairs({ "download", "chooseFile", "copyLink", "switchFullscreen" }) do
            page[name] = function(...)
                table.insert(asked, { name, ... })
            end
        end
        local succeeded, problem = pcall(test, asked)
        for name, value in pairs(usual) do
            page[name] = value
        end
        return succeeded or error(problem, 0)
    end
end

return fitting

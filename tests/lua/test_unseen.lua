-- What the screen shows, in words and in pixels, does not change when what is unseen does.
local Driver = require("Driver")
local facade = require("engine.mods.facade")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local random = require("engine.random")
local support = require("support")
local textQueries = require("games.dungeon.view.textQueries")
local tips = require("games.dungeon.view.tips")
local window = require("engine.window")

TestUnseen = {}

local SETUP =
    { width = 440, height = 280, isShrunk = true, settings = "zoom 60\nreduced-motion on" }
local ROUNDS, CHANGES_A_ROUND, NEAR = 3, 30, 14

local THINGS = { "tonic", "barrel", "chest", "way_down", "puddle", "pit", "gold" }
local ELEMENTS = { "water", "oil", "ice", "grass", "smoke", "spores", "fire" }
local PASSAGES = { "door", "locked_door", "open", "none" }

local function isHidden(tile)
    return tile:isFloor() and not tile:isLit()
end

-- Each is made through faces, as content would make it.
local CHANGES = {
    function(tile, dice)
        return tile:isEmpty() and tile.level:spawn(dice:pick(THINGS), tile)
    end,
    function(tile)
        return tile:isEmpty() and tile.level:spawn("troll", tile)
    end,
    function(tile)
        local resident = tile:contents()[1]
        return resident and resident:remove()
    end,
    function(tile, dice)
        local thing = tile:find("thing")
        if thing then
            thing.sprite, thing.glyph, thing.name = dice:pick({ "bones", "web" }), "&", "changed"
        end
    end,
    function(tile, dice)
        tile:pour(dice:pick(ELEMENTS))
    end,
    function(tile)
        local element = tile:elements()[1]
        return element and tile:clear(element.id)
    end,
    function(tile, dice)
        local neighbor = dice:pick(tile:neighbors())
        return isHidden(neighbor) and tile.level:connect(tile, neighbor, dice:pick(PASSAGES))
    end,
    function(tile)
        for _, neighbor in ipairs(lists.filter(tile:neighbors(), isHidden)) do
            local door = tile.level:passageBetween(tile, neighbor)
            if door and door.shut then
                door.isOpen = not door.isOpen
            end
        end
    end,
}

local function textOf(session)
    local screen <close> = assert(io.tmpfile())
    io.output(screen)
    local succeeded, problem = pcall(function()
        textQueries.map({ session = session })
        textQueries.look({ session = session })
    end)
    io.output(io.stdout)
    assert(succeeded, problem)
    screen:seek("set")
    local parts = { screen:read("a") }
    for _, tile in ipairs(session.run.level:floor()) do
        for _, tip in ipairs(tips.ofTile(tile)) do
            table.insert(parts, ("%s %s %s %s"):format(tile, tip.title, tip.details, tip.sprite))
        end
    end
    return table.concat(parts, "\n")
end

---The game, the full map and the look cursor.
local function pixelsOf(driver, app)
    local pictures, path = {}, app.options.dataDir .. "/frame.png"
    app.play.hud.ways = nil -- as after a turn
    for _, route in ipairs({ {}, { "M", "Right" }, { "L", "L" } }) do
        driver:key(table.unpack(route))
        driver:wait(1, true)
        assert(window.saveScreenshot(path))
        table.insert(pictures, support.read(path))
        app:closeDialogs()
    end
    return pictures
end

local function viewOf(level)
    local inView = lists.filter(level:floor(), function(tile)
        return tile:isLit()
    end)
    return table.concat(lists.map(inView, tostring), " ")
end

---A change that would show, such as a fire that lights something in her sight, is undone.
local function changeUnseen(session, dice)
    local level = session.run.level
    local here, view = session.run.player:tile(), viewOf(level)
    local tiles = lists.filter(level:floor(), function(tile)
        return isHidden(tile) and not here:sees(tile) and tile:rangeTo(here) <= NEAR
    end)
    local occupied = lists.filter(tiles, function(tile)
        return tile:contents()[1] or tile:elements()[1]
    end)
    session:checkpoint()
    session.run:happen(function()
        local tile = dice:pick(occupied[1] and dice:chance(0.4) and occupied or tiles)
        dice:pick(CHANGES)(facade.show(tile), dice)
    end)
    level:relight()
    if viewOf(level) ~= view then
        session:undo()
    end
end

local function check(seed, driver, app)
    app:startRun({ seed = seed })
    local session, dice = app.play.session, random.stream(seed, "unseen")
    session.run.quests.states = {} -- their progress is told whether she sees it or not
    if seed % 2 == 0 then
        session.run.level:reveal()
    end
    driver:key("X")
    driver:wait(90)
    app.play.pilot:stop()
    driver:wait(70)
    local text, pictures = textOf(session), pixelsOf(driver, app)
    for _ = 1, ROUNDS do
        local hash = session.run:hash()
        for _ = 1, CHANGES_A_ROUND do
            changeUnseen(session, dice)
        end
        lu.assertNotEquals(session.run:hash(), hash)
        lu.assertEquals(textOf(session), text)
        for index, picture in ipairs(pixelsOf(driver, app)) do
            lu.assertTrue(picture == pictures[index], ("picture %d has changed"):format(index))
        end
    end
    session.run.level:reveal()
    lu.assertNotEquals(textOf(session), text)
    lu.assertFalse(pixelsOf(driver, app)[1] == pictures[1], "once seen, the changes show")
end

for seed = 1, 4 do
    TestUnseen["testSeed" .. seed] = Driver.onTitle(function(driver, app)
        check(seed, driver, app)
    end, SETUP)
end

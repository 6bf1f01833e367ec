-- Drives whatever runs in the window by keys and touches, with no display.
local Scenario = require("games.dungeon.rules.run.Scenario")
local globals = require("engine.host.globals")
local support = require("support")
local ui = require("engine.ui.ui")
local window = require("engine.window")

local Driver = class()

local COMPACT_BELOW, FINGER = ui.compactBelow, 2

---`options.isShrunk` keeps the desktop's layout in a small window, which is quicker to draw.
function Driver:init(App, options, width, height)
    ui.usesFingers, ui.compactBelow = nil, options.isShrunk and 0 or COMPACT_BELOW
    globals.WIDTH, globals.HEIGHT, globals.DeltaTime = width or 1100, height or 700, 1 / 60
    assert(window.openHeadless(globals.WIDTH, globals.HEIGHT, options.density))
    tween.stopAll()
    collectgarbage() -- or what earlier tests left would count toward the scripts' memory limit
    self.app = App(options, { faults = {}, rules = options.rules or require("games.dungeon.game") })
    self:wait(1)
end

function Driver:wait(frames, showsPixels)
    for _ = 1, frames do
        globals.ElapsedTime = globals.ElapsedTime + globals.DeltaTime
        tween.update(globals.DeltaTime)
        window.beginFrame(not showsPixels)
        self.app:draw()
    end
end

function Driver:key(...)
    for _, name in ipairs({ ... }) do
        self.app:keyChanged(name, true)
        self.app:keyChanged(name, false)
        self:wait(1)
    end
end

function Driver:click(x, y)
    self.app:touched({ state = BEGAN, x = x, y = y })
    self.app:touched({ state = ENDED, x = x, y = y })
    self:wait(1)
end

---Places are in points.
function Driver:finger(state, x, y, id)
    self.app:touched({ id = id or FINGER, state = state, x = x, y = y })
    self:wait(1)
end

function Driver:tap(x, y)
    self:finger(BEGAN, x, y)
    self:finger(ENDED, x, y)
end

---The finger stops before it lifts, so nothing glides on.
function Driver:drag(x, y, across, up)
    self:finger(BEGAN, x, y)
    self:finger(MOVING, x + across, y + up)
    local column = self.app.buttons.column
    while column and column.speed ~= 0 do
        self:wait(1)
    end
    self:finger(ENDED, x + across, y + up)
end

---Drags the column by so many units toward its end, and says whether it moved.
function Driver:scroll(distance)
    local column = self.app.buttons.column
    local before = column and column.offset
    if column then
        self:drag(globals.WIDTH / 2, globals.HEIGHT / 2, 0, distance * ui.scale)
    end
    return column ~= nil and column.offset ~= before
end

---What the top screen writes: each label's words, its middle and size in units, the size of its
---letters, whether it was cut short, and the window that it scrolls in.
function Driver:labels()
    local labels, screen, realLabel = {}, self.app:top(), ui.label
    local function noteLabel(words, x, y, lettering)
        local width, height = realLabel(words, x, y, lettering)
        local shift = ({ [LEFT] = 0.5, [CENTER] = 0, [RIGHT] = -0.5 })[lettering.align or LEFT]
        local label = { words = words, width = width, height = height }
        label.x, label.y = x + shift * width, y - (lettering.hangs and height / 2 or 0)
        label.size, label.isCut = fontSize(), not lettering.wrap and textSize(words) > width + 0.5
        label.window = self.app.buttons.window
        local box = ui.area(label.x - width / 2, label.y - height / 2, width, height)
        labels[#labels + 1] = words ~= "" and ui.overlap(box, label.window or box) and label or nil
        return width, height
    end
    screen.draw = function()
        ui.label = noteLabel
        getmetatable(screen).draw(screen)
    end
    local succeeded, problem = pcall(self.wait, self, 1)
    screen.draw, ui.label = nil, realLabel
    return succeeded and labels or error(problem, 0)
end

function Driver:words()
    local words = {}
    for index, label in ipairs(self:labels()) do
        words[index] = label.words
    end
    return table.concat(words, "\n")
end

---The last one in sight that starts so.
function Driver:find(start)
    local found
    for _, label in ipairs(self:labels()) do
        local shows = not label.window or ui.contains(label.window, label)
        found = shows and label.words:sub(1, #start) == start and label or found
    end
    return found
end

---Clicks, in turn, the last label that starts with each of these.
function Driver:clickOn(...)
    for _, start in ipairs({ ... }) do
        local found = assert(self:find(start), "nothing on the screen says " .. start)
        self:click(found.x * ui.scale, found.y * ui.scale)
    end
end

---Likewise with a finger, which scrolls to find it.
function Driver:tapOn(...)
    for _, start in ipairs({ ... }) do
        local found = self:find(start) or self:scroll(-1e5) and self:find(start)
        while not found and self:scroll(100) do
            found = self:find(start)
        end
        assert(found, "nothing on the screen says " .. start)
        self:tap(found.x * ui.scale, found.y * ui.scale)
    end
end

function Driver:placeOfCell(x, y)
    local place = vec2(self.app.play.map:toScreen(x, y)) * ui.scale
    return place.x, place.y
end

function Driver:clickCell(x, y)
    self:click(self:placeOfCell(x, y))
end

---A test that starts at the dungeon's title, with a data folder of its own.
---`setup` may have the `width` and `height`, `isShrunk`, `density`, and a `settings` file's text.
function Driver.onTitle(test, setup)
    setup = setup or {}
    return function()
        support.withFolder(function(dataDir)
            if setup.settings then
                assert(require("engine.storage").makeFolder(dataDir))
                support.write(dataDir .. "/settings.txt", setup.settings)
            end
            local App = require("games.dungeon.view.App")
            local options =
                { dataDir = dataDir, isShrunk = setup.isShrunk, density = setup.density }
            local driver = Driver(App, options, setup.width, setup.height)
            test(driver, driver.app, dataDir)
            driver.app:closing()
        end)
    end
end

---A test that starts in a drawn situation, whose monsters stand still.
function Driver.inScene(picture, legend, test, setup)
    return Driver.onTitle(function(driver, app)
        app:startRun({ seed = 1 })
        app.play.floater.lines, app.play.floater.history = {}, {}
        local scenario = driver:stage(picture, legend)
        for _, monster in ipairs(scenario.level:entities("monster")) do
            support.always(monster, support.Moves.stay)
        end
        test(driver, app, scenario)
    end, setup)
end

function Driver:stage(picture, legend)
    local scenario = Scenario(picture, legend)
    self.app.play.session.run = scenario.run
    self:wait(60)
    return scenario
end

return Driver

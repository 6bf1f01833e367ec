-- Drives whatever runs in the window by keys and touches, with no display.
local Scenario = require("dungeon.Scenario")
local globals = require("host.globals")
local window = require("engine.window")

local Driver = class()

function Driver:init(App, options, width, height)
    globals.WIDTH, globals.HEIGHT, globals.DeltaTime = width or 1100, height or 700, 1 / 60
    assert(window.openHeadless(globals.WIDTH, globals.HEIGHT))
    tween.stopAll()
    self.app = App(options, { faults = {} })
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

function Driver:stage(picture, legend)
    local scenario = Scenario(picture, legend)
    self.app.play.session.run = scenario.run
    self:wait(60)
    return scenario
end

return Driver

local ReplayScreen = require("engine.ui.ReplayScreen")
local Shell = require("engine.ui.Shell")
local frame = require("engine.ui.frame")
local keyMap = require("engine.ui.keyMap")

---The window of `undercroft replay`. After a reload it plays again up to the same turn.
---@class Viewer: Shell
---@field replay ReplayScreen
---@overload fun(options: Options, reloader: Reloader, old?: Viewer): Viewer
local Viewer = class(Shell)

local MEANINGS = keyMap({
    pause = { "Space", "Pad Start" },
    confirm = { "Return", "Pad A" },
    stepBack = { "Left", "Pad Left" },
    step = { "Right", "Pad Right" },
    north = { "Up", "Pad Up" },
    south = { "Down", "Pad Down" },
    leapBack = { "PageUp", "Pad LB" },
    leap = { "PageDown", "Pad RB" },
    start = { "Home", "Pad LT" },
    finish = { "End", "Pad RT" },
    divergence = { "D", "Pad Y" },
    back = { "Escape", "Pad B" },
})

function Viewer:meaningOf(name)
    return MEANINGS[name]
end

function Viewer:init(options, reloader, old)
    Shell.init(self, options)
    self.replay = ReplayScreen(self, reloader.rules, assert(options.recording))
    self:open(self.replay)
    self.replay:begin(old and old.replay)
    self:showContentFaults(reloader)
end

function Viewer:leave()
    if self.options.gameBehind then
        return frame.switchTo(self.options.gameBehind)
    end
    frame.quit()
end

function Viewer:dropped(path)
    if self.options.gameBehind then
        Shell.dropped(self, path)
    end
end

---A held arrow goes on stepping.
function Viewer:keyChanged(name, isDown, repeats)
    Shell.keyChanged(self, name, isDown, repeats and name ~= "Left" and name ~= "Right")
end

function Viewer:letGo()
    self.replay.isDragging = false
end

return Viewer

local Controls = require("games.asteroids.view.Controls")
local Stage = require("games.asteroids.view.Stage")
local clock = require("engine.clock")
local console = require("engine.base.console")
local field = require("games.asteroids.rules.field")
local frame = require("engine.ui.frame")

---A game under way. The universe takes steps of one length, however long the frames are.
---@class AsteroidsPlayScreen: Screen
---@field recorded RecordedRun
---@field controls Controls
---@field private app AsteroidsApp
---@field private stage AsteroidsStage
---@field private clock FixedClock
---@field private blend number
---@overload fun(app: AsteroidsApp, recorded: RecordedRun, best: integer?): AsteroidsPlayScreen
local PlayScreen = class()

local MOST_STEPS_A_FRAME = 7

function PlayScreen:init(app, recorded, best)
    self.app, self.recorded, self.controls = app, recorded, Controls()
    self.stage, self.blend = Stage(), 1
    self.stage.best = best
    self.clock = clock.newFixed(field.STEPS_PER_SECOND, MOST_STEPS_A_FRAME)
end

---@private
---@return boolean goesOn
function PlayScreen:step()
    local recorded = self.recorded
    local events, fault = recorded:perform(self.controls:take())
    if not events then
        self.app:showFaults("A script failed, so that step was undone", { fault })
        return false
    end
    for _, event in ipairs(events) do
        if event.type == "fault" then
            console.fault(event.fault)
        end
    end
    self.stage:show(recorded.run, events, false)
    if recorded.run.result then
        self.app:endGame()
    end
    return not recorded.run.result
end

function PlayScreen:draw()
    local app = self.app
    if app:top() == self then
        local steps
        steps, self.blend = self.clock:advance(DeltaTime)
        while steps > 0 and self:step() do
            steps = steps - 1
        end
        frame.redrawIn(0)
    end
    self.stage:draw(self.recorded.run, self.blend, Controls.reservedHeight())
    self.controls:draw(app)
end

---@param point vec2
function PlayScreen:slide(point)
    self.controls:slide(self.app.pointerId, point)
end

---@param meaning string
function PlayScreen:press(meaning)
    if meaning == "pause" then
        self.app:pause()
    end
end

return PlayScreen

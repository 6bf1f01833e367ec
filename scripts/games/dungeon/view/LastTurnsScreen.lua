local Stage = require("games.dungeon.view.Stage")
local controls = require("games.dungeon.view.controls")
local frame = require("engine.ui.frame")
local game = require("games.dungeon.game")
local ui = require("engine.ui.ui")

---Plays a run's last turns again, on a copy of it.
---@class LastTurnsScreen: Screen
---@field private app App
---@field private moments Moment[]
---@field private shown integer how many of them have been played
---@field private run GameRunner
---@field private stage DungeonStage
---@field private controlsTop number
---@field private dueAt? number when the next plays by itself
---@overload fun(app: App, moments: Moment[]): LastTurnsScreen
local LastTurnsScreen = class()

local SECONDS_A_TURN = 0.9
local ACTIONS = {
    { "west", "log", "Back" },
    { "east", "explore", "On" },
    { "confirm", "wait", "Again" },
    { "back", "icon_close", "Done" },
}

function LastTurnsScreen:init(app, moments)
    self.app, self.moments, self.controlsTop = app, moments, controls.HEIGHT
    self:press("confirm")
end

---@private
---@param count integer of moments to have played
function LastTurnsScreen:rewindTo(count)
    self.shown, self.stage = count, Stage()
    self.run = game.decode(self.moments[count + 1].capture:bytes(), "the last turns")
end

---@private
function LastTurnsScreen:advance()
    local moment = self.moments[self.shown + 1]
    if moment then
        self.shown = self.shown + 1
        self.stage:show(self.run, game.perform(self.run, assert(moment.command)), false)
    end
    self.dueAt = self.dueAt and moment and ElapsedTime + SECONDS_A_TURN or nil
end

function LastTurnsScreen:draw()
    if self.dueAt and ElapsedTime >= self.dueAt then
        self:advance()
    end
    if self.dueAt then
        frame.redrawIn(self.dueAt - ElapsedTime)
    end
    fill(ui.colors.night)
    rect(0, 0, ui.width, ui.height)
    self.stage:draw(self.run, 0, self.controlsTop)
    local last = self.moments[self.shown]
    local caption = last and ("%d of %d: %s"):format(self.shown, #self.moments, last.command)
    self.controlsTop =
        controls.drawCaptioned(self.app.buttons, self, ACTIONS, caption or "How it ended")
end

---@param meaning string
function LastTurnsScreen:press(meaning)
    self.dueAt = meaning == "confirm" and ElapsedTime + SECONDS_A_TURN or nil
    if meaning == "confirm" then
        self:rewindTo(0)
    elseif meaning == "west" then
        local isAtStart = self.shown <= 1
        self:rewindTo(isAtStart and 0 or self.shown - 2)
        if not isAtStart then
            self:advance() -- so that the turn's lines are in the log
        end
    elseif meaning == "east" then
        self:advance()
    elseif meaning == "back" then
        self.app:close()
    end
end

return LastTurnsScreen

local EditionStage = require("engine.ui.EditionStage")
local Playback = require("engine.recording.Playback")
local clock = require("engine.clock")
local console = require("engine.base.console")
local controls = require("engine.ui.replayControls")
local frame = require("engine.ui.frame")
local games = require("engine.mods.games")
local lists = require("engine.base.lists")
local ui = require("engine.ui.ui")
local verdict = require("engine.recording.verdict")

---How a game looks when it is replayed. Each game's `view/Stage.lua` is one.
---@class Stage
---@field turnsPerSecond integer at ordinary speed
---@field show fun(self: any, run: any, events: Event[], isSilent: boolean) what has just happened
---@field draw fun(self: any, run: any, blend: number, bottom: number) above the controls

---Shows a recording, with pause, step, speed and seek.
---@class ReplayScreen: Screen
---@field playback Playback
---@field game Game
---@field isPaused boolean
---@field isDragging? boolean
---@field target? integer the command being sought
---@field track? Area the seek bar
---@field private app Viewer
---@field private stage Stage
---@field private speedIndex integer
---@field private owed number turns, or a share of one, that are due
---@field private hasShownDivergence? boolean
---@field private faultsShown integer
---@overload fun(app: Viewer, game: Game, recording: Recording): ReplayScreen
local ReplayScreen = class()

local SPEEDS = { 0.25, 0.5, 1, 2, 4, 8, 16, 32 }
local FASTEST_WITH_SOUND = 2
local SECONDS_A_FRAME = 0.03
local LEAP_SECONDS = 10

function ReplayScreen:init(app, game, recording)
    self.app, self.game = app, game
    self.playback = Playback(self.game, recording)
    self.speedIndex, self.owed, self.faultsShown = lists.indexOf(SPEEDS, 1) or 1, 0, 0
    self:clearStage()
end

---@private
function ReplayScreen:clearStage()
    tween.stopAll()
    local name, edition = self.game.name, self.game.edition
    self.stage = edition and EditionStage(edition, name) or games.stage(name)
end

---@param old? ReplayScreen the one from before a reload
function ReplayScreen:begin(old)
    local events, turn = self.playback:begin(), self.app.options.turn
    self.isPaused = turn ~= nil
    if self.playback.run then
        self.stage:show(self.playback.run, events, true)
    end
    if old then
        self.isPaused, self.speedIndex = old.isPaused, old.speedIndex
        turn = old.target or old.playback.number
    end
    if turn then
        self:seek(turn)
    end
    self:noteTrouble()
end

---@return number
function ReplayScreen:speed()
    return SPEEDS[self.speedIndex]
end

---It pauses at the first turn that differs, and at each script error.
---@private
function ReplayScreen:noteTrouble()
    local playback = self.playback
    local reproduced = playback.reproduced[self.faultsShown + 1]
    if reproduced then
        self.faultsShown, self.isPaused, self.target = self.faultsShown + 1, true, nil
        self.app:showFaults("A script failed, as was recorded", { reproduced.fault })
    elseif playback.halt then
        self.isPaused, self.target = true, nil
        self.app:showFaults("The recording cannot go on", { playback.halt })
    elseif playback.divergence and not self.hasShownDivergence then
        self.hasShownDivergence, self.isPaused = true, true
        console.note(playback.recording.path .. ": " .. verdict.ofDivergence(playback.divergence))
    end
end

---@private
---@param isShown boolean
function ReplayScreen:step(isShown)
    local playback = self.playback
    local events = playback:advance()
    if not events then
        self.isPaused, self.target = true, nil
    elseif isShown and playback.run then
        self.stage:show(playback.run, events, self:speed() > FASTEST_WITH_SOUND)
    end
    self:noteTrouble()
end

---@param number integer
function ReplayScreen:seek(number)
    local recording = self.playback.recording
    self.target = math.max(0, math.min(number, recording.last.number))
    self.playback:jumpToward(self.target)
    self:clearStage()
end

---@param point vec2
function ReplayScreen:slide(point)
    if self.isDragging then
        local share = (point.x - self.track.x) / self.track.width
        self:seek(math.floor(share * self.playback.recording.last.number + 0.5))
    end
end

---Seeking and high speeds are spread over frames, so that the window still answers.
---@private
function ReplayScreen:update()
    local deadline = self.app.options.headless and math.huge or clock.seconds() + SECONDS_A_FRAME
    if self.target then
        self:clearStage() -- it is not told of the turns that are skipped
    end
    while self.target and clock.seconds() < deadline do
        local turnsLeft = self.target - self.playback.number
        if turnsLeft <= 0 then
            self.target = nil
        else
            self:step(turnsLeft == 1)
        end
    end
    if not (self.isPaused or self.target or self.isDragging) and self.app:top() == self then
        self.owed = self.owed + DeltaTime * self:speed() * self.stage.turnsPerSecond
        while self.owed >= 1 and not self.isPaused and clock.seconds() < deadline do
            self.owed = self.owed - 1
            self:step(true)
        end
        self.owed = self.owed % 1
    end
    if self.target or not self.isPaused then
        frame.redrawIn(0)
    end
end

---@param meaning string
function ReplayScreen:press(meaning)
    local playback, leap = self.playback, LEAP_SECONDS * self.stage.turnsPerSecond
    local number = self.target or playback.number
    local places = {
        stepBack = number - 1,
        leapBack = number - leap,
        leap = number + leap,
        start = 0,
        finish = math.maxinteger,
        divergence = playback.divergence and playback.divergence.entry.number,
    }
    if meaning == "pause" or meaning == "confirm" then
        self.isPaused = not self.isPaused
    elseif meaning == "north" or meaning == "south" then
        local index = self.speedIndex + (meaning == "north" and 1 or -1)
        self.speedIndex = SPEEDS[index] and index or self.speedIndex
    elseif meaning == "step" then
        self.isPaused, self.target = true, nil
        self:step(true)
    elseif meaning == "back" then
        self.app:leave()
    elseif places[meaning] then
        self.isPaused = self.isPaused or meaning == "stepBack" or meaning == "divergence"
        self:seek(places[meaning])
    end
end

function ReplayScreen:draw()
    self:update()
    if self.playback.run then
        self.stage:draw(self.playback.run, self.isPaused and 1 or self.owed, controls.top(self))
    end
    controls.draw(self, self.app.buttons, self.app.options.gameBehind ~= nil or ui.isTouch)
end

return ReplayScreen

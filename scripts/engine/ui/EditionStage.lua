local Edition = require("engine.recording.Edition")
local firstStage = require("engine.ui.firstStage")
local frame = require("engine.ui.frame")
local settings = require("engine.ui.settings")
local speaker = require("engine.ui.speaker")
local ui = require("engine.ui.ui")

---Shows an old recording as its own release drew it, within today's controls.
---@class EditionStage: Stage
---@field private edition Edition
---@field private stage Stage the edition's
---@field private time number when its tweens were last moved on
---@overload fun(edition: Edition, game: string): EditionStage
local EditionStage = class()

local LAYOUT =
    { "width", "height", "scale", "isCompact", "isNarrow", "isShort", "isPhone", "isTouch" }

function EditionStage:init(edition, game)
    self.edition, self.time = edition, ElapsedTime
    edition:require(edition.parts.frame).redrawIn = frame.redrawIn
    edition.globals.tween.stopAll()
    self.stage = edition:require(edition.parts.stage:format(game))()
    self.turnsPerSecond = self.stage.turnsPerSecond
    if edition.release == Edition.FIRST and game == "dungeon" then
        local parts = edition.parts
        firstStage(self.stage, edition:require(parts.ui), edition:require(parts.settings))
    end
end

---The edition has no frame loop of its own to tell it the time, the window's size or the settings.
---@private
function EditionStage:catchUp()
    local edition = self.edition
    local globals, parts = edition.globals, edition.parts
    globals.WIDTH, globals.HEIGHT = WIDTH, HEIGHT
    globals.ElapsedTime, globals.DeltaTime = ElapsedTime, DeltaTime
    globals.tween.update(ElapsedTime - self.time)
    self.time = ElapsedTime

    local theirUi, theirSettings = edition:require(parts.ui), edition:require(parts.settings)
    for _, name in ipairs(LAYOUT) do
        theirUi[name] = ui[name]
    end
    theirSettings.values, theirSettings.keys = settings.values, settings.keys
    edition:require(parts.speaker).volume = speaker.volume
end

function EditionStage:show(...)
    self:catchUp()
    self.edition:adapt(self.stage.show)(self.stage, ...)
end

function EditionStage:draw(...)
    self:catchUp()
    self.edition:adapt(self.stage.draw)(self.stage, ...)
    if self.edition.globals.tween.anyRunning() then
        frame.redrawIn(0)
    end
end

return EditionStage

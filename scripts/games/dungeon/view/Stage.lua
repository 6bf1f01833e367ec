local Animator = require("games.dungeon.view.Animator")
local Buttons = require("engine.ui.Buttons")
local Floater = require("games.dungeon.view.Floater")
local Hud = require("games.dungeon.view.Hud")
local MapView = require("games.dungeon.view.MapView")
local sounds = require("games.dungeon.view.sounds")

---The dungeon as a replay shows it: the game's own picture, with nothing to press.
---@class DungeonStage: Stage
---@field private animator Animator
---@field private map MapView
---@field private floater Floater
---@field private hud Hud
---@overload fun(): DungeonStage
local Stage = class()

Stage.turnsPerSecond = 8

function Stage:init()
    self.animator, self.floater = Animator(), Floater()
    self.map = MapView(self.animator)
    self.hud = Hud(Buttons(), function() end)
end

---@param run GameRunner
function Stage:show(run, events, isSilent)
    self.floater:nextTurn()
    for _, event in ipairs(events) do
        self.animator:react(event, run.player)
        if event.type == "message" or event.type == "fault" then
            self.floater:add(
                event.text or tostring(event.fault),
                event.fault and "bad" or event.tone
            )
        end
    end
    sounds.play(isSilent and {} or events, run.player)
end

---@param run GameRunner
function Stage:draw(run, _, bottom)
    self.map:draw(run.level)
    self.hud.buttons:clear()
    self.hud:draw(run)
    self.floater:draw(bottom + 12, self.hud.bottom)
end

return Stage

local aims = require("games.dungeon.view.aims")
local campaign = require("games.dungeon.rules.campaign")
local controls = require("games.dungeon.view.controls")
local previews = require("games.dungeon.view.previews")
local ui = require("engine.ui.ui")

---Shows what a command would hit, and waits for a yes.
---@class ConfirmScreen: Screen
---@field private app App
---@field private play PlayScreen
---@field private line string
---@field private preview Preview
---@overload fun(app: App, play: PlayScreen, line: string, preview: Preview): ConfirmScreen
local ConfirmScreen = class()

ConfirmScreen.hidesControls = true

local ACTIONS = { { "confirm", "target", "Do it" }, { "back", "icon_close", "Cancel" } }

function ConfirmScreen:init(app, play, line, preview)
    self.app, self.play, self.line, self.preview = app, play, line, preview
end

function ConfirmScreen:draw()
    previews.draw(self.play.map, self.preview)
    local caption = ("Go ahead? %s"):format(aims.describe(self.preview))
    local bottom = controls.drawCaptioned(self.app.buttons, self, ACTIONS, caption)
    if aims.catches(self.preview, self.play.session.run.player) then
        local warning = campaign.words("That would catch {hero} too!")
        local lettering = { size = 20, font = "bold", color = ui.colors.bad, align = CENTER }
        lettering.within = ui.width - 44
        local width, y = ui.measure(warning, lettering) + 32, bottom + (ui.isPhone and 28 or 40)
        ui.panel(ui.area((ui.width - width) / 2, y - 22, width, 44), ui.colors.solid, ui.colors.bad)
        ui.label(warning, ui.width / 2, y, lettering)
    end
end

---@param meaning string
function ConfirmScreen:press(meaning)
    if meaning == "confirm" or meaning == "back" then
        self.app:close()
    end
    if meaning == "confirm" then
        self.play.pilot:start(self.line)
    end
end

return ConfirmScreen

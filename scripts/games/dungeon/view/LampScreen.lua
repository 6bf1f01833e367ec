local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local commands = require("games.dungeon.rules.run.commands")
local lamps = require("games.dungeon.view.lamps")
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---The lamp's settings. Each change takes a turn, so the key asks which, and does not go round them.
---@class LampScreen: MenuScreen
---@overload fun(app: App, play: PlayScreen): LampScreen
local LampScreen = class(MenuScreen)

---@param app App
---@param play PlayScreen
function LampScreen:init(app, play)
    local player, choices = play.session.run.player, {}
    for number, setting in ipairs(lamps.SETTINGS) do
        local label = ("%s: %s"):format(texts.capitalised(setting), lamps.effectOf(setting))
        choices[number] = Menu.choice(label, app, "command", "lamp " .. setting)
    end
    if not commands.isExcluded("kindle") then
        local label = "Pour some oil out, and light it"
        table.insert(choices, Menu.choice(label, app, "command", "kindle"))
    end
    for number, choice in ipairs(ui.isTouch and {} or choices) do
        choice.label = ("%d. %s"):format(number, choice.label)
    end
    table.insert(choices, Menu.choice("Leave it", app, "close"))
    MenuScreen.init(self, app, "The lamp", choices)
    self.words = ("It is %s, with %d oil."):format(lamps.stateOf(player), player.oil)
    self.width = 640
    self.menu.chosen = lists.indexOf(lamps.SETTINGS, player.lamp) % #lamps.SETTINGS + 1
end

---@param meaning string
function LampScreen:press(meaning)
    local choice = self.menu.choices[tonumber(meaning:match("^slot (%d)$") or "")]
    if choice then
        choice.action()
    else
        MenuScreen.press(self, meaning == "lamp" and "confirm" or meaning)
    end
end

return LampScreen

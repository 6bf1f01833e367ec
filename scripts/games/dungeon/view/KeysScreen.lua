local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local keys = require("games.dungeon.view.keys")
local ui = require("engine.ui.ui")
local usualKeys = require("games.dungeon.api.usualKeys")

---Shows each action's key and pad button, and changes them.
---@class KeysScreen: Screen
---@field private app App
---@field private menu Menu
---@field private trouble? string why the last change was not saved
---@overload fun(app: App): KeysScreen
local KeysScreen = class()

local COLUMN_WIDTH, ROW, ROWS = 390, 32, 13

function KeysScreen:init(app)
    self.app = app
    local choices = {}
    for index, action in ipairs(usualKeys.ACTIONS) do
        choices[index] = Menu.choice(action.label, self, "ask", action)
        choices[index].meaning = action.name
    end
    table.insert(choices, ROWS, Menu.choice("Put back the usual keys", self, "reset"))
    table.insert(choices, Menu.choice("Back", app, "close"))
    self.menu = Menu(choices, 2)
end

function KeysScreen:reset()
    self.trouble = keys.reset()
end

---@param action KeyAction
function KeysScreen:ask(action)
    local app = self.app
    local prompt = MenuScreen(app, action.label, { Menu.choice("Cancel", app, "close") })
    prompt.words = ("Press the new key or pad button.\n%s cancels."):format(keys.labelFor("back"))
    prompt.ignoresRepeats = true
    prompt.key = function(_, name)
        if keys.inMenu(name) ~= "back" and name ~= "" then
            self.trouble = keys.rebind(action.name, name)
        end
        app:close()
    end
    app:open(prompt)
end

---@param meaning string
---@param row Area
local function drawKeys(meaning, row)
    local key, button = keys.keyFor(meaning, false), keys.keyFor(meaning, true)
    local y = row.y + row.height / 2
    local lettering = { font = "bold", color = ui.colors.loud, align = CENTER, within = 120 }
    ui.label(key and keys.labelOf(key) or "none", row.x + 200, y, lettering)
    lettering = { size = 15, color = ui.colors.quiet, align = RIGHT, within = 110 }
    ui.label(button or "", row.x + row.width - 14, y, lettering)
end

function KeysScreen:draw()
    local area, buttons = ui.dialog("Keys", 2 * COLUMN_WIDTH + 68, 540), self.app.buttons
    for index, choice in ipairs(self.menu.choices) do
        local x = area.x + 30 + (index - 1) // ROWS * (COLUMN_WIDTH + 8)
        local y = area.y + area.height - 66 - ((index - 1) % ROWS + 1) * ROW
        local row, isChosen = ui.area(x, y, COLUMN_WIDTH, ROW - 4), index == self.menu.chosen
        if choice.meaning then
            buttons:face(row, choice.action, isChosen)
            local lettering = { size = 17, font = isChosen and "bold" or "plain" }
            ui.label(choice.label, x + 14, y + row.height / 2, lettering)
            drawKeys(choice.meaning, row)
        else
            buttons:labelled(row, choice.label, choice.action, isChosen)
        end
    end
    local note = { size = 14, align = CENTER, wrap = area.width - 60 }
    note.color = self.trouble and ui.colors.bad or ui.colors.quiet
    local words = self.trouble and "Not saved, so this lasts until you quit: " .. self.trouble
        or "Menus always answer to the arrows, Enter and Esc."
    ui.label(words, ui.width / 2, area.y + 30, note)
end

---@param meaning string
function KeysScreen:press(meaning)
    if meaning == "back" then
        self.app:close()
    else
        self.menu:press(meaning)
    end
end

return KeysScreen

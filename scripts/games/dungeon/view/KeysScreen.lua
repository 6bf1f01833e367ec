local Dialog = require("engine.ui.Dialog")
local Menu = require("engine.ui.Menu")
local MenuScreen = require("engine.ui.MenuScreen")
local blocks = require("engine.ui.blocks")
local keys = require("games.dungeon.view.keys")
local ui = require("engine.ui.ui")
local usualKeys = require("games.dungeon.api.usualKeys")

---Shows each action's key and pad button, and changes them.
---@class KeysScreen: Screen
---@field private app App
---@field private menu Menu
---@field private dialog Dialog
---@field private trouble? string why the last change was not saved
---@overload fun(app: App): KeysScreen
local KeysScreen = class()

local PANEL_WIDTH, LEAST_FOR_TWO_COLUMNS, THIN_ROW, RESET_PLACE = 848, 640, 28, 13

---@param action KeyAction
---@param row Area
---@param isChosen boolean
local function drawAction(action, row, isChosen)
    local key, button = keys.keyFor(action.name, false), keys.keyFor(action.name, true)
    local y, third = row.y + row.height / 2, row.width / 3 - 10
    local lettering = { size = 17, font = isChosen and "bold" or "plain", within = third }
    ui.label(action.label, row.x + 14, y, lettering)
    lettering = { font = "bold", color = ui.colors.loud, align = CENTER, within = third }
    ui.label(key and keys.labelOf(key) or "none", row.x + row.width / 2 + 5, y, lettering)
    lettering = { size = 15, color = ui.colors.quiet, align = RIGHT, within = third - 10 }
    ui.label(button or "", row.x + row.width - 14, y, lettering)
end

function KeysScreen:init(app)
    self.app, self.dialog = app, Dialog(app.buttons, PANEL_WIDTH)
    local choices = {}
    for index, action in ipairs(usualKeys.ACTIONS) do
        local choice = Menu.choice(action.label, self, "ask", action)
        function choice.draw(row, isChosen)
            app.buttons:face(row, choice.action, isChosen)
            drawAction(action, row, isChosen)
        end
        choices[index] = choice
    end
    table.insert(choices, RESET_PLACE, Menu.choice("Put back the usual keys", self, "reset"))
    table.insert(choices, Menu.choice("Back", app, "close"))
    self.menu = Menu(choices)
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

function KeysScreen:draw()
    local menu, width = self.menu, self.dialog:innerWidth()
    local leave = ui.isCompact and menu.choices[#menu.choices] or nil
    local columns = width >= LEAST_FOR_TWO_COLUMNS and 2 or 1
    local body = menu:blocks(self.app.buttons, width, columns, #menu.choices - (leave and 1 or 0))
    for _, row in ipairs(ui.isCompact and {} or body) do
        row.height, row.gap = THIN_ROW, 4
    end
    local lettering = { size = 14, align = CENTER }
    lettering.color = self.trouble and ui.colors.bad or ui.colors.quiet
    local words = self.trouble and "Not saved, so this lasts until you quit: " .. self.trouble
        or "Menus always answer to the arrows, Enter and Esc."
    self.dialog:draw({
        title = "Keys",
        body = body,
        foot = { blocks.words(words, lettering, width, 6) },
        leave = leave,
        isLeaveChosen = menu.chosen == #menu.choices,
    })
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

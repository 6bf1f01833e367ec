local Dialog = require("engine.ui.Dialog")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local lists = require("engine.base.lists")
local ui = require("engine.ui.ui")

---@class Screen
---@field draw fun(self: any)
---@field press fun(self: any, meaning: string)
---@field key? fun(self: any, name: string) takes every key, in place of `press`
---@field typed? fun(self: any, typed: string)
---@field touch? fun(self: any, point: vec2) one that no button took
---@field drag? fun(self: any, shift: vec2) of a finger that no button took
---@field slide? fun(self: any, point: vec2) of a pointer that landed on a holdable button
---@field hold? fun(self: any, point: vec2): boolean a long press; false leaves it a tap
---@field ignoresRepeats? boolean `key` is not to hear a key that is held
---@field hidesControls? boolean it draws its own over the game, in place of the usual ones
---@field watched? Tile one that the map must keep in view
---@field highlighted? Tile[] those that the map must pick out

---A dialog: a title, perhaps some words, and a menu. Escape takes the last choice,
---unless `escape` names another.
---@class MenuScreen: Screen
---@field words? string
---@field width number
---@field private app Shell
---@field private title string
---@field private dialog Dialog
---@field escape? integer
---@field menu Menu
---@overload fun(app: Shell, title: string, choices: Choice[]): MenuScreen
local MenuScreen = class()

-- With more choices than this, a short window has them in two columns.
local MOST_ROWS, TWO_COLUMNS_WIDTH = 4, 720

function MenuScreen:init(app, title, choices)
    self.app, self.title, self.menu = app, title, Menu(choices)
    self.width = 480
    self.dialog = Dialog(app.buttons, self.width)
end

function MenuScreen:draw()
    local columns = ui.isShort and #self.menu.choices > MOST_ROWS and 2 or 1
    self.dialog.width = columns > 1 and TWO_COLUMNS_WIDTH or self.width
    local width, body = self.dialog:innerWidth(), {}
    if self.words then
        local lettering = { size = ui.isPhone and 15 or 17, align = CENTER }
        body[1] = blocks.words(self.words, lettering, width, ui.isPhone and 12 or 22)
    end
    lists.extend(body, self.menu:blocks(self.app.buttons, width, columns))
    self.dialog:draw({ title = self.title, body = body })
end

---@param meaning string
function MenuScreen:press(meaning)
    if meaning == "back" then
        self.menu.choices[self.escape or #self.menu.choices].action()
    else
        self.menu:press(meaning)
    end
end

return MenuScreen

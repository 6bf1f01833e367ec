local Menu = require("engine.ui.Menu")
local fitted = require("engine.ui.fitted")
local ui = require("engine.ui.ui")

---@class Screen
---@field draw fun(self: any)
---@field press fun(self: any, meaning: string)
---@field key? fun(self: any, name: string) takes every key, in place of `press`
---@field typed? fun(self: any, typed: string)
---@field touch? fun(self: any, point: vec2) one that no button took
---@field ignoresRepeats? boolean `key` is not to hear a key that is held
---@field hidesControls? boolean it draws its own over the game, in place of the usual ones
---@field watched? Tile one that the map must keep in view
---@field highlighted? Tile[] those that the map must pick out

---A dialog: a title, perhaps a picture and some words, and a menu. Escape takes the last choice,
---unless `escape` names another.
---@class MenuScreen: Screen
---@field picture? Image
---@field words? string
---@field width number
---@field private app Shell
---@field private title string
---@field escape? integer
---@field menu Menu
---@overload fun(app: Shell, title: string, choices: Choice[]): MenuScreen
local MenuScreen = class()

local PICTURE_SIZE, MARGIN, TITLE_HEIGHT = 128, 30, 76

function MenuScreen:init(app, title, choices)
    self.app, self.title, self.menu = app, title, Menu(choices)
    self.width = 480
end

function MenuScreen:draw()
    local lettering = { size = 17, align = CENTER, wrap = self.width - 2 * MARGIN, hangs = true }
    local wordsHeight = self.words and select(2, ui.measure(self.words, lettering)) + 22 or 0
    local pictureHeight = self.picture and PICTURE_SIZE + 10 or 0
    local height = TITLE_HEIGHT + pictureHeight + wordsHeight + #self.menu.choices * Menu.ROW + 20
    local top = ui.dialog(self.title, self.width, height).y + height - TITLE_HEIGHT
    if self.picture then
        sprite(
            self.picture,
            ui.width / 2,
            top - PICTURE_SIZE / 2,
            fitted(self.picture, PICTURE_SIZE)
        )
    end
    if self.words then
        ui.label(self.words, ui.width / 2, top - pictureHeight, lettering)
    end
    self.menu:draw(self.app.buttons, top - pictureHeight - wordsHeight, self.width - 2 * MARGIN)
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

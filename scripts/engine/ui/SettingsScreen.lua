local Menu = require("engine.ui.Menu")
local settings = require("engine.ui.settings")
local ui = require("engine.ui.ui")

---One row for each setting, then any other choices.
---@class SettingsScreen: Screen
---@field trouble? string why the last change was not saved
---@field private app Shell
---@field private choices Choice[]
---@field private chosen integer
---@overload fun(app: Shell, choices: Choice[]): SettingsScreen
local SettingsScreen = class()

local PANEL_WIDTH, MARGIN, ARROW_WIDTH, VALUE_WIDTH, NOTE_HEIGHT = 600, 30, 52, 100, 70

function SettingsScreen:init(app, choices)
    self.app, self.choices, self.chosen = app, choices, 1
    table.insert(choices, Menu.choice("Back", app, "close"))
end

---@private
---@param index integer
---@param direction 1|-1
function SettingsScreen:adjust(index, direction)
    self.chosen, self.trouble = index, settings.adjust(settings.ALL[index].name, direction)
end

---@private
---@param index integer
---@param row Area
function SettingsScreen:drawSetting(index, row)
    local setting, buttons = settings.ALL[index], self.app.buttons
    local middle, right = row.y + row.height / 2, row.x + row.width
    buttons:face(row, function()
        self.chosen = index
        if not setting.steps then
            self:adjust(index, 1)
        end
    end, index == self.chosen)
    local lettering = { size = 18, font = index == self.chosen and "bold" or "plain" }
    ui.label(setting.label, row.x + 16, middle, lettering)
    local value = settings.textOf(setting.name) .. (setting.steps and "%" or "")
    lettering.align = CENTER
    ui.label(value, right - ARROW_WIDTH - VALUE_WIDTH / 2, middle, lettering)
    for _, direction in ipairs({ -1, 1 }) do
        local x = right - ARROW_WIDTH - (direction < 0 and ARROW_WIDTH + VALUE_WIDTH or 0)
        local area = ui.area(x, row.y, ARROW_WIDTH, row.height)
        buttons:labelled(area, direction < 0 and "◀" or "▶", function()
            self:adjust(index, direction)
        end)
    end
end

function SettingsScreen:draw()
    local rows = #settings.ALL + #self.choices
    local noteHeight = self.trouble and NOTE_HEIGHT or 0
    local area = ui.dialog("Settings", PANEL_WIDTH, rows * Menu.ROW + 96 + noteHeight)
    for index = 1, rows do
        local y = area.y + area.height - 68 - index * Menu.ROW
        local row = ui.area(area.x + MARGIN, y, area.width - 2 * MARGIN, Menu.ROW - 8)
        local choice = self.choices[index - #settings.ALL]
        if choice then
            self.app.buttons:labelled(row, choice.label, choice.action, index == self.chosen)
        else
            self:drawSetting(index, row)
        end
    end
    if self.trouble then
        local note = { size = 14, color = ui.colors.bad, wrap = area.width - 2 * MARGIN }
        local words = "Not saved, so this lasts until you quit: " .. self.trouble
        ui.label(words, area.x + MARGIN, area.y + 50, note)
    end
end

---@param meaning string
function SettingsScreen:press(meaning)
    local setting, choice = settings.ALL[self.chosen], self.choices[self.chosen - #settings.ALL]
    if meaning == "back" then
        self.app:close()
    elseif meaning == "north" or meaning == "south" then
        local step = meaning == "south" and 1 or -1
        self.chosen = (self.chosen - 1 + step) % (#settings.ALL + #self.choices) + 1
    elseif setting and (meaning == "east" or meaning == "west" or meaning == "confirm") then
        self:adjust(self.chosen, meaning == "west" and -1 or 1)
    elseif meaning == "confirm" then
        choice.action()
    end
end

return SettingsScreen

local Menu = require("engine.ui.Menu")
local lists = require("engine.base.lists")
local settings = require("engine.ui.settings")
local ui = require("engine.ui.ui")

---A row whose value the player can change.
---@class Dial
---@field label string
---@field description? string
---@field isSwitch boolean whether a click anywhere on it turns it
---@field value fun(): string
---@field turn fun(direction: 1|-1): string? gives the reason if the change was not saved

---One row for each dial, by default the settings that every game has; then any other choices.
---@class SettingsScreen: Screen
---@field trouble? string why the last change was not saved
---@field private app Shell
---@field private dials Dial[]
---@field private choices Choice[]
---@field private chosen integer
---@overload fun(app: Shell, choices: Choice[], dials?: Dial[]): SettingsScreen
local SettingsScreen = class()

local PANEL_WIDTH, MARGIN, ARROW_WIDTH, VALUE_WIDTH, NOTE_HEIGHT = 600, 30, 52, 100, 70

---@param setting Setting
---@return Dial
local function dialOf(setting)
    return {
        label = setting.label,
        isSwitch = not setting.steps,
        value = function()
            return settings.textOf(setting.name) .. (setting.steps and "%" or "")
        end,
        turn = function(direction)
            return settings.adjust(setting.name, direction)
        end,
    }
end

function SettingsScreen:init(app, choices, dials)
    self.app, self.choices, self.chosen = app, choices, 1
    self.dials = dials or lists.map(settings.ALL, dialOf)
    table.insert(choices, Menu.choice("Back", app, "close"))
end

---@private
---@param index integer
---@param direction 1|-1
function SettingsScreen:adjust(index, direction)
    self.chosen, self.trouble = index, self.dials[index].turn(direction)
end

---@private
---@param index integer
---@param row Area
function SettingsScreen:drawDial(index, row)
    local dial, buttons = self.dials[index], self.app.buttons
    local middle, right = row.y + row.height / 2, row.x + row.width
    buttons:face(row, function()
        self.chosen = index
        if dial.isSwitch then
            self:adjust(index, 1)
        end
    end, index == self.chosen)
    local lettering = { size = 18, font = index == self.chosen and "bold" or "plain" }
    lettering.within = row.width - 2 * ARROW_WIDTH - VALUE_WIDTH - 24
    ui.label(dial.label, row.x + 16, middle, lettering)
    lettering.align, lettering.within = CENTER, VALUE_WIDTH - 8
    ui.label(dial.value(), right - ARROW_WIDTH - VALUE_WIDTH / 2, middle, lettering)
    for _, direction in ipairs({ -1, 1 }) do
        local x = right - ARROW_WIDTH - (direction < 0 and ARROW_WIDTH + VALUE_WIDTH or 0)
        local area = ui.area(x, row.y, ARROW_WIDTH, row.height)
        buttons:labelled(area, direction < 0 and "◀" or "▶", function()
            self:adjust(index, direction)
        end)
    end
end

---@private
---@return string? words
---@return color? shade
function SettingsScreen:note()
    if self.trouble then
        return "Not saved, so this lasts until you quit: " .. self.trouble, ui.colors.bad
    end
    local dial = self.dials[self.chosen]
    return self.dials[1].description and (dial and dial.description or ""), ui.colors.quiet
end

function SettingsScreen:draw()
    local rows, note, shade = #self.dials + #self.choices, self:note()
    local area =
        ui.dialog("Settings", PANEL_WIDTH, rows * Menu.ROW + 84 + (note and NOTE_HEIGHT or 0))
    for index = 1, rows do
        local y = area.y + area.height - 62 - index * Menu.ROW
        local row = ui.area(area.x + MARGIN, y, area.width - 2 * MARGIN, Menu.ROW - 8)
        local choice = self.choices[index - #self.dials]
        if choice then
            self.app.buttons:labelled(row, choice.label, choice.action, index == self.chosen)
        else
            self:drawDial(index, row)
        end
    end
    if note then
        local lettering = { size = 14, color = shade, wrap = area.width - 2 * MARGIN }
        ui.label(note, area.x + MARGIN, area.y + 50, lettering)
    end
end

---@param meaning string
function SettingsScreen:press(meaning)
    local dial, choice = self.dials[self.chosen], self.choices[self.chosen - #self.dials]
    if meaning == "back" then
        self.app:close()
    elseif meaning == "north" or meaning == "south" then
        local step = meaning == "south" and 1 or -1
        self.chosen = (self.chosen - 1 + step) % (#self.dials + #self.choices) + 1
    elseif dial and (meaning == "east" or meaning == "west" or meaning == "confirm") then
        self:adjust(self.chosen, meaning == "west" and -1 or 1)
    elseif meaning == "confirm" then
        choice.action()
    end
end

return SettingsScreen

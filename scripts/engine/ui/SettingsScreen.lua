local Buttons = require("engine.ui.Buttons")
local Dialog = require("engine.ui.Dialog")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local lists = require("engine.base.lists")
local page = require("engine.page")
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
---@field private dialog Dialog
---@overload fun(app: Shell, choices: Choice[], dials?: Dial[]): SettingsScreen
local SettingsScreen = class()

local PANEL_WIDTH, NOTE_HEIGHT, INDENT = 600, 56, 14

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

---A browser enters and leaves fullscreen as it likes, so there a stored choice would be untrue.
---@param setting Setting
---@return boolean
local function holdsHere(setting)
    return setting.name ~= "fullscreen" or not page.exists()
end

function SettingsScreen:init(app, choices, dials)
    self.app, self.choices, self.chosen = app, choices, 1
    self.dials = dials or lists.map(lists.filter(settings.ALL, holdsHere), dialOf)
    if page.exists() and not dials then
        table.insert(choices, 1, { label = "Switch fullscreen", action = page.switchFullscreen })
    end
    self.dialog = Dialog(app.buttons, PANEL_WIDTH)
    table.insert(choices, Menu.choice("Back", app, "close"))
end

---@private
---@param index integer
---@param direction 1|-1
function SettingsScreen:adjust(index, direction)
    self.chosen, self.trouble = index, self.dials[index].turn(direction)
end

---@return number arrow
---@return number value
local function widths()
    if ui.isNarrow then
        return ui.FINGER, 76
    end
    return 52, 100
end

---@private
---@param index integer
---@param row Area
function SettingsScreen:drawDial(index, row)
    local dial, buttons, isChosen = self.dials[index], self.app.buttons, index == self.chosen
    local arrowWidth, valueWidth = widths()
    local middle, left = row.y + row.height / 2, row.x + row.width - 2 * arrowWidth - valueWidth
    local function choose()
        self.chosen = index
        if dial.isSwitch then
            self:adjust(index, 1)
        end
    end
    buttons:drawFace(row, isChosen)
    buttons:add(ui.area(row.x, row.y, left - row.x, row.height), choose)
    buttons:add(ui.area(left + arrowWidth, row.y, valueWidth, row.height), choose)
    local lettering = Buttons.letteringFor(dial.label, left - row.x - INDENT - 4, isChosen)
    ui.label(dial.label, row.x + INDENT, middle, lettering)
    lettering = Buttons.letteringFor(dial.value(), valueWidth - 6, isChosen)
    lettering.align = CENTER
    ui.label(dial.value(), left + arrowWidth + valueWidth / 2, middle, lettering)
    for _, direction in ipairs({ -1, 1 }) do
        local x = left + (direction > 0 and arrowWidth + valueWidth or 0)
        local area = ui.area(x, row.y, arrowWidth, row.height)
        buttons:labelled(area, direction < 0 and "◀" or "▶", function()
            self:adjust(index, direction)
        end)
    end
end

---@private
---@param index integer
---@param width number
---@return Block
function SettingsScreen:dialBlock(index, width)
    local arrowWidth, valueWidth = widths()
    local labelWidth = width - 2 * arrowWidth - valueWidth - INDENT
    return {
        height = Buttons.heightFor(self.dials[index].label, labelWidth),
        gap = Buttons.gap(),
        isChosen = index == self.chosen,
        draw = function(row)
            self:drawDial(index, row)
        end,
    }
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
    local width, chosen = self.dialog:innerWidth(), self.choices[self.chosen - #self.dials]
    local leave, body, foot = ui.isPhone and self.choices[#self.choices] or nil, {}, {}
    for index = 1, #self.dials do
        body[index] = self:dialBlock(index, width)
    end
    for _, choice in ipairs(self.choices) do
        if choice ~= leave then
            table.insert(body, blocks.buttons(self.app.buttons, { choice }, width, chosen))
        end
    end
    local note, shade = self:note()
    if note then
        foot[1] = blocks.words(note, { size = 14, color = shade }, width)
        foot[1].gap =
            math.max(Buttons.gap(), NOTE_HEIGHT / (ui.isShort and 2 or 1) - foot[1].height)
    end
    self.dialog:draw({
        title = "Settings",
        body = body,
        foot = foot,
        leave = leave,
        isLeaveChosen = chosen == leave,
    })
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

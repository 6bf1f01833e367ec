local Fault = require("engine.base.Fault")
local Menu = require("engine.ui.Menu")
local lists = require("engine.base.lists")
local modNotes = require("engine.mods.modNotes")
local page = require("engine.page")
local ui = require("engine.ui.ui")

---Lists the mods, tells of the chosen one, and turns it on and off.
---@class ModsScreen: Screen
---@field private app Shell
---@field private library Library
---@field private wanted? string the name that the chosen one is installed as, or its path
---@overload fun(app: Shell, library: Library, wanted?: string): ModsScreen
local ModsScreen = class()

local PANEL_WIDTH, PANEL_HEIGHT, MARGIN, GAP, ARROW_WIDTH = 760, 600, 30, 8, 52
local ROWS = 4
local ADVICE_IN_PAGE = "Add a mod's zip, or drop it on this page. They load from the top down."

function ModsScreen:init(app, library, wanted)
    self.app, self.library, self.wanted = app, library, wanted
end

---@param shelved ShelvedMod
---@return string
local function keyOf(shelved)
    return shelved.installedAs or shelved.path
end

---@param app Shell
---@param library Library that has been loaded since
---@return ModsScreen screen with the same mod chosen
function ModsScreen:renewed(app, library)
    return ModsScreen(app, library, self.wanted)
end

---@private
---@return integer index
function ModsScreen:chosen()
    return lists.indexOf(lists.map(self.library.shelf.all, keyOf), self.wanted) or 1
end

---@private
function ModsScreen:toggle()
    local shelf = self.library.shelf
    local shelved = shelf.all[self:chosen()]
    if shelved and shelved.installedAs then
        local _, reason = shelf:switch({ [shelved.installedAs] = not shelved.isOn })
        return reason and self.app:showFaults("The choice was not saved", { Fault(reason) })
    end
end

---@private
---@param area Area
---@return number bottom
function ModsScreen:drawList(area)
    local all, chosen, y = self.library.shelf.all, self:chosen(), area.y + area.height
    local first = (chosen - 1) // ROWS * ROWS + 1
    for index = first, math.min(#all, first + ROWS - 1) do
        y = y - Menu.ROW
        local row = ui.area(area.x, y + GAP, area.width, Menu.ROW - GAP)
        self.app.buttons:labelled(row, modNotes.labelOf(all[index]), function()
            self.wanted = keyOf(all[index])
        end, index == chosen)
    end
    return y
end

---@private
---@param area Area
function ModsScreen:drawNotes(area)
    local shelf, y = self.library.shelf, area.y + area.height
    local shelved = shelf.all[self:chosen()]
    local paragraphs = shelved and modNotes.about(shelved, self.library.registry) or {}
    local advice = "Drop a mod's zip on this window, or put it in %s. They load from the top down."
    advice = page.exists() and ADVICE_IN_PAGE or advice:format(shelf:folder())
    table.insert(paragraphs, { text = advice, isAside = true })
    for _, paragraph in ipairs(paragraphs) do
        local shade = paragraph.isBad and ui.colors.bad or paragraph.isAside and ui.colors.quiet
        local lettering = { size = 15, color = shade or nil, wrap = area.width, hangs = true }
        if y - select(2, ui.measure(paragraph.text, lettering)) >= area.y then
            y = y - select(2, ui.label(paragraph.text, area.x, y, lettering)) - GAP
        end
    end
end

---@private
---@param row Area
function ModsScreen:drawButtons(row)
    local all, x = self.library.shelf.all, row.x
    local function button(width, label, meaning)
        self.app.buttons:labelled(ui.area(x, row.y, width, row.height), label, function()
            self:press(meaning)
        end)
        x = x + width + GAP
    end
    if #all > ROWS then
        button(ARROW_WIDTH, "▲", "west")
        button(ARROW_WIDTH, "▼", "east")
    end
    local shelved, count = all[self:chosen()], page.exists() and 3 or 2
    local width = (row.x + row.width - x + GAP) / count - GAP
    if page.exists() then
        button(width, "Add a zip", "add")
    end
    if shelved and shelved.installedAs then
        button(width, shelved.isOn and "Switch off" or "Switch on", "confirm")
    end
    button(row.x + row.width - x, "Back", "back")
end

function ModsScreen:draw()
    local panel = ui.dialog("Mods", PANEL_WIDTH, PANEL_HEIGHT)
    local x, width, foot = panel.x + MARGIN, panel.width - 2 * MARGIN, panel.y + 20 + Menu.ROW
    local bottom = self:drawList(ui.area(x, foot, width, panel.y + panel.height - 72 - foot))
    self:drawNotes(ui.area(x, foot, width, bottom - GAP - foot))
    self:drawButtons(ui.area(x, panel.y + 20, width, Menu.ROW - GAP))
end

---@param meaning string
function ModsScreen:press(meaning)
    local all = self.library.shelf.all
    local step = ({ north = -1, south = 1, west = -ROWS, east = ROWS })[meaning]
    if meaning == "add" then
        page.chooseFile()
    elseif meaning == "back" or meaning == "confirm" and not all[1] then
        self.app:close()
    elseif meaning == "confirm" then
        self:toggle()
    elseif step and all[1] then
        self.wanted = keyOf(all[math.max(1, math.min(#all, self:chosen() + step))])
    end
end

return ModsScreen

local Dialog = require("engine.ui.Dialog")
local Fault = require("engine.base.Fault")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local lists = require("engine.base.lists")
local modNotes = require("engine.mods.modNotes")
local page = require("engine.page")
local ui = require("engine.ui.ui")

---Lists the mods, tells of the chosen one, and turns it on and off.
---@class ModsScreen: Screen
---@field private app Shell
---@field private library Library
---@field private dialog Dialog
---@field private isOnAdding? boolean whether the row after the mods is chosen, which a page has
---@field private wanted? string the name that the chosen one is installed as, or its path
---@overload fun(app: Shell, library: Library, wanted?: string): ModsScreen
local ModsScreen = class()

local PANEL_WIDTH, PANEL_HEIGHT, GAP, LEAP = 760, 600, 8, 4
local ADVICE = "Drop a mod's zip on this window, or put it in %s. They load from the top down."
local ADVICE_IN_PAGE = "Add a mod's zip, or drop it on this page. They load from the top down."

function ModsScreen:init(app, library, wanted)
    self.app, self.library, self.wanted = app, library, wanted
    self.dialog = Dialog(app.buttons, PANEL_WIDTH)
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
    if self.isOnAdding then
        return #self.library.shelf.all + 1
    end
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
---@param index integer
function ModsScreen:choose(index)
    local shelved = self.library.shelf.all[index]
    self.wanted, self.isOnAdding = shelved and keyOf(shelved), not shelved
end

---@private
---@return Choice[]
function ModsScreen:rows()
    local rows = {}
    for index, shelved in ipairs(self.library.shelf.all) do
        rows[index] = Menu.choice(modNotes.labelOf(shelved), self, "choose", index)
    end
    if page.exists() then
        table.insert(rows, { label = "Add a zip", action = page.chooseFile })
    end
    return rows
end

---@private
---@param shelved ShelvedMod
---@param width number
---@return Block[]
function ModsScreen:notesOn(shelved, width)
    return lists.map(modNotes.about(shelved, self.library.registry), function(paragraph)
        local lettering = { size = 15, color = paragraph.isBad and ui.colors.bad or nil }
        local block = blocks.words(paragraph.text, lettering, width, GAP)
        block.isChosen = true
        return block
    end)
end

function ModsScreen:draw()
    local buttons, shelf, width = self.app.buttons, self.library.shelf, self.dialog:innerWidth()
    local rows, chosen, body = self:rows(), self:chosen(), {}
    local shelved = shelf.all[chosen]
    for index, row in ipairs(rows) do
        table.insert(body, blocks.buttons(buttons, { row }, width, rows[chosen]))
        lists.extend(body, shelved and index == chosen and self:notesOn(shelved, width) or {})
    end
    local advice = page.exists() and ADVICE_IN_PAGE or ADVICE:format(shelf:folder())
    table.insert(body, blocks.words(advice, { size = 15, color = ui.colors.quiet }, width))
    local choices = { Menu.choice("Back", self.app, "close") }
    if shelved and shelved.installedAs then
        local label = shelved.isOn and "Switch off" or "Switch on"
        table.insert(choices, 1, Menu.choice(label, self, "toggle"))
    end
    local foot = { blocks.buttons(buttons, choices, width) }
    self.dialog:draw({ title = "Mods", body = body, foot = foot, height = PANEL_HEIGHT })
end

---@param meaning string
function ModsScreen:press(meaning)
    local count, chosen = #self:rows(), self:chosen()
    local step = ({ north = -1, south = 1, west = -LEAP, east = LEAP })[meaning]
    if meaning == "back" or meaning == "confirm" and count == 0 then
        self.app:close()
    elseif meaning == "confirm" and not self.library.shelf.all[chosen] then
        page.chooseFile()
    elseif meaning == "confirm" then
        self:toggle()
    elseif step and count > 0 then
        self:choose(math.max(1, math.min(count, chosen + step)))
    end
end

return ModsScreen

local Column = require("engine.ui.Column")
local Dialog = require("engine.ui.Dialog")
local Menu = require("engine.ui.Menu")
local blocks = require("engine.ui.blocks")
local fitted = require("engine.ui.fitted")
local lists = require("engine.base.lists")
local ui = require("engine.ui.ui")

---@class PageRow
---@field text string
---@field lettering Lettering
---@field mark? string in the margin
---@field picture? Image in the margin, beside this row and the next
---@field aside? string at the right
---@field gap? number below it

---@class Tab
---@field title string
---@field rows PageRow[]
---@field empty string shown when there are no rows
---@field isLatestLast? boolean it opens at its end

---A dialog for reading: tabs side by side, each of which scrolls.
---@class PagesScreen: Screen
---@field chosen integer the tab
---@field closesOn? string a meaning, besides "back" and "confirm"
---@field private app Shell
---@field private title string
---@field private tabs Tab[]
---@field private dialog Dialog
---@field private laidOut? { tab: Tab, size: vec2, body: Block[] }
---@overload fun(app: Shell, title: string, tabs: Tab[]): PagesScreen
local PagesScreen = class()

local PANEL_WIDTH, PANEL_HEIGHT, LEAST_TAB_WIDTH = 860, 640, 78
local MARK_WIDTH, GAP, PICTURE = 34, 6, 44
-- An aside that needs more of the width than this goes under its row.
local ASIDE_SHARE = 0.4

function PagesScreen:init(app, title, tabs)
    self.app, self.title, self.tabs, self.chosen = app, title, tabs, 1
    self.dialog = Dialog(app.buttons, PANEL_WIDTH)
end

---@param row PageRow
---@param width number
---@param indent number
---@return Block
local function blockOf(row, width, indent)
    local aside, room = row.aside or "", width - indent
    local small = { size = row.lettering.size, color = row.lettering.color, hangs = true }
    small.align = RIGHT
    local asideWidth, under = ui.measure(aside, small) + 10, {}
    if asideWidth > room * ASIDE_SHARE then
        under[1] = blocks.words(aside, { size = 13, color = ui.colors.quiet }, room)
        aside, asideWidth = "", 0
    end
    local lines = { blocks.words(row.text, row.lettering, room - asideWidth), under[1] }
    local function draw(area)
        local left, top = area.x + indent, area.y + area.height
        ui.label(row.mark or "", left - (ui.isPhone and GAP or 10), top, small)
        if row.picture then
            local x = left - GAP - PICTURE / 2
            sprite(row.picture, x, top - PICTURE / 2, fitted(row.picture, PICTURE))
        end
        ui.label(aside, area.x + area.width, top, small)
        blocks.draw(lines, left, top, room)
    end
    return { height = blocks.heightOf(lines), draw = draw, gap = row.gap or GAP }
end

---@param tab Tab
---@param width number
---@return Block[]
local function bodyOf(tab, width)
    local hasPictures = lists.find(tab.rows, function(row)
        return row.picture ~= nil
    end)
    local indent = ui.isPhone and hasPictures and PICTURE + GAP or MARK_WIDTH
    local body = {}
    for index, row in ipairs(tab.rows) do
        local block = blockOf(row, width, indent)
        if index > 1 and tab.rows[index - 1].picture then
            block = blocks.centered({ table.remove(body), block }, width)
        end
        table.insert(body, block)
    end
    if not body[1] then
        local lettering = { color = ui.colors.quiet, align = CENTER }
        return { blocks.space(ui.height / 5), blocks.words(tab.empty, lettering, width) }
    end
    return body
end

---There may be hundreds of rows, so they are measured again only if the room or the font changes.
---@private
---@param width number
---@return Block[]
function PagesScreen:body(width)
    local tab, old = self.tabs[self.chosen], self.laidOut
    local size = vec2(width, (ui.measure(self.title, {})))
    if not old or old.tab ~= tab then
        self.dialog.column = Column()
        self.dialog.column.offset = tab.isLatestLast and math.huge or 0
    end
    if not old or old.tab ~= tab or old.size ~= size then
        self.laidOut = { tab = tab, size = size, body = bodyOf(tab, width) }
    end
    return self.laidOut.body
end

function PagesScreen:draw()
    local width, tabs = self.dialog:innerWidth(), {}
    for index, tab in ipairs(self.tabs) do
        tabs[index] = {
            label = tab.title,
            action = function()
                self.chosen = index
            end,
        }
    end
    local head =
        blocks.buttonRows(self.app.buttons, tabs, width, LEAST_TAB_WIDTH, tabs[self.chosen])
    table.insert(head, blocks.space(ui.isShort and 0 or GAP))
    self.dialog:draw({
        title = self.title,
        head = head,
        body = self:body(width),
        height = ui.isPhone and math.huge or PANEL_HEIGHT,
        leave = Menu.choice("Close", self.app, "close"),
    })
end

---@param meaning string
function PagesScreen:press(meaning)
    if meaning == "east" or meaning == "west" then
        self.chosen = (self.chosen - 1 + (meaning == "east" and 1 or -1)) % #self.tabs + 1
    elseif meaning == "back" or meaning == "confirm" or meaning == self.closesOn then
        self.app:close()
    else
        self.dialog.column:press(meaning)
    end
end

return PagesScreen

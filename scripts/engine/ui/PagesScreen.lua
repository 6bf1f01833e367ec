local fitted = require("engine.ui.fitted")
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

---A dialog for reading: tabs side by side, each with as many pages as its rows need.
---@class PagesScreen: Screen
---@field chosen integer the tab
---@field closesOn? string a meaning, besides "back" and "confirm"
---@field private app Shell
---@field private title string
---@field private tabs Tab[]
---@field private page integer counted from where the tab opens
---@field private pageCount integer
---@overload fun(app: Shell, title: string, tabs: Tab[]): PagesScreen
local PagesScreen = class()

local MARGIN, MARK_WIDTH, ASIDE_WIDTH, GAP, PICTURE = 30, 34, 220, 6, 44

function PagesScreen:init(app, title, tabs)
    self.app, self.title, self.tabs = app, title, tabs
    self.chosen, self.page, self.pageCount = 1, 1, 1
end

---@param row PageRow
---@param area Area
---@return number height with the gap below it
local function measure(row, area)
    row.lettering.wrap = area.width - MARK_WIDTH - (row.aside and ASIDE_WIDTH or 0)
    row.lettering.hangs = true
    return select(2, ui.measure(row.text, row.lettering)) + (row.gap or GAP)
end

---@param tab Tab
---@param area Area
---@return PageRow[][]
local function paginate(tab, area)
    local pages, used = { {} }, 0
    for count = 1, #tab.rows do
        local row = tab.rows[tab.isLatestLast and #tab.rows + 1 - count or count]
        local height = measure(row, area)
        local following = row.picture and tab.rows[count + 1]
        local kept = following and measure(following, area) or 0
        if used > 0 and used + height + kept > area.height then
            pages[#pages + 1], used = {}, 0
        end
        table.insert(pages[#pages], tab.isLatestLast and 1 or #pages[#pages] + 1, row)
        used = used + height
    end
    return pages
end

---@param rows PageRow[]
---@param area Area
local function drawRows(rows, area)
    local y = area.y + area.height
    for _, row in ipairs(rows) do
        local mark = { size = row.lettering.size, color = row.lettering.color, hangs = true }
        mark.align = RIGHT
        ui.label(row.mark or "", area.x + MARK_WIDTH - 10, y, mark)
        if row.picture then
            local x = area.x + MARK_WIDTH - GAP - PICTURE / 2
            sprite(row.picture, x, y - PICTURE / 2, fitted(row.picture, PICTURE))
        end
        mark.within = ASIDE_WIDTH - 10
        ui.label(row.aside or "", area.x + area.width, y, mark)
        local _, height = ui.label(row.text, area.x + MARK_WIDTH, y, row.lettering)
        y = y - height - (row.gap or GAP)
    end
end

---@private
---@param area Area
function PagesScreen:drawButtons(area)
    local buttons, width = self.app.buttons, (area.width - 2 * MARGIN + GAP) / #self.tabs
    for index, tab in ipairs(self.tabs) do
        local x, y = area.x + MARGIN + (index - 1) * width, area.y + area.height - 108
        buttons:labelled(ui.area(x, y, width - GAP, 38), tab.title, function()
            self.chosen, self.page = index, 1
        end, index == self.chosen)
    end
    local function button(x, buttonWidth, label, meaning)
        buttons:labelled(ui.area(x, area.y + 18, buttonWidth, 40), label, function()
            self:press(meaning)
        end)
    end
    button(ui.width / 2 - 90, 180, "Close", "back")
    if self.pageCount > 1 then
        local right = area.x + area.width - MARGIN
        local page = self.tabs[self.chosen].isLatestLast and self.pageCount + 1 - self.page
        local place = ("%d / %d"):format(page or self.page, self.pageCount)
        button(right - 190, 52, "▲", "north")
        ui.label(place, right - 95, area.y + 38, { align = CENTER })
        button(right - 52, 52, "▼", "south")
    end
end

function PagesScreen:draw()
    local area, tab = ui.dialog(self.title, 860, 640), self.tabs[self.chosen]
    local body = ui.area(area.x + MARGIN, area.y + 66, area.width - 2 * MARGIN, area.height - 190)
    local pages = paginate(tab, body)
    self.page, self.pageCount = math.min(self.page, #pages), #pages
    drawRows(pages[self.page], body)
    if #tab.rows == 0 then
        local lettering = { color = ui.colors.quiet, align = CENTER, wrap = body.width }
        ui.label(tab.empty, ui.width / 2, body.y + body.height / 2, lettering)
    end
    self:drawButtons(area)
end

---@param meaning string
function PagesScreen:press(meaning)
    if meaning == "east" or meaning == "west" then
        self.chosen = (self.chosen - 1 + (meaning == "east" and 1 or -1)) % #self.tabs + 1
        self.page = 1
    elseif meaning == "north" or meaning == "south" then
        local onward = self.tabs[self.chosen].isLatestLast and "north" or "south"
        local page = self.page + (meaning == onward and 1 or -1)
        self.page = math.max(1, math.min(self.pageCount, page))
    elseif meaning == "back" or meaning == "confirm" or meaning == self.closesOn then
        self.app:close()
    end
end

return PagesScreen

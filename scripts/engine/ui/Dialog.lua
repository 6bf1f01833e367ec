local Buttons = require("engine.ui.Buttons")
local Column = require("engine.ui.Column")
local blocks = require("engine.ui.blocks")
local lists = require("engine.base.lists")
local ui = require("engine.ui.ui")

---@class DialogContent
---@field title? string
---@field head? Block[]
---@field body Block[] which scrolls if it must
---@field foot? Block[]
---@field height? number by default, what the blocks need
---@field leave? Choice a button that is always in sight
---@field isLeaveChosen? boolean

---A panel over a veil, which fits any window.
---@class Dialog
---@field column Column
---@field width number the most that it takes
---@field private buttons Buttons
---@overload fun(buttons: Buttons, width: number): Dialog
local Dialog = class()

local LEAVE_WIDTH, CORNER_LEAVE_WIDTH, ARROW_WIDTH = 180, 110, 52
local CORNER, BORDER = 12, 2

function Dialog:init(buttons, width)
    self.buttons, self.width, self.column = buttons, width, Column()
end

---@return number side
---@return number top and bottom
local function margins()
    if ui.isPhone then
        return 12, 6
    end
    return 30, 16
end

---@return number width of its blocks
function Dialog:innerWidth()
    return math.min(self.width, ui.width - (ui.isPhone and 8 or 16)) - 2 * margins()
end

---@param content DialogContent
---@return boolean whether the way out is beside the title, to save a row
local function leavesByCorner(content)
    return ui.isShort and content.title ~= nil and content.leave ~= nil
end

---@private
---@param content DialogContent
---@param area Area
function Dialog:drawLeave(content, area)
    local leave = assert(content.leave)
    self.buttons:labelled(area, leave.label, leave.action, content.isLeaveChosen)
end

---@private
---@param content DialogContent
---@return Block
function Dialog:titleBlock(content)
    local function draw(row)
        local lettering = { font = "title", size = ui.isPhone and 22 or 28, align = CENTER }
        lettering.color, lettering.within = ui.colors.loud, row.width
        if leavesByCorner(content) then
            local x = row.x + row.width - CORNER_LEAVE_WIDTH
            self:drawLeave(content, ui.area(x, row.y, CORNER_LEAVE_WIDTH, row.height))
            lettering.within = row.width - 2 * CORNER_LEAVE_WIDTH
        end
        ui.label(content.title, row.x + row.width / 2, row.y + row.height / 2, lettering)
    end
    return { height = ui.FINGER, draw = draw, gap = ui.isPhone and 6 or 12 }
end

---For a pointer that has no wheel.
---@private
---@param row Area
function Dialog:drawArrows(row)
    for place, arrow in ipairs({ { "▼", "south" }, { "▲", "north" } }) do
        local x = row.x + row.width - place * (ARROW_WIDTH + Buttons.gap()) + Buttons.gap()
        self.buttons:labelled(ui.area(x, row.y, ARROW_WIDTH, row.height), arrow[1], function()
            self.column:press(arrow[2])
        end)
    end
end

---@private
---@param content DialogContent
---@return Block
function Dialog:leaveBlock(content)
    local function draw(row)
        local x = row.x + (row.width - LEAVE_WIDTH) / 2
        self:drawLeave(content, ui.area(x, row.y, LEAVE_WIDTH, row.height))
        if self.column.most > 0 and not ui.isCompact then
            self:drawArrows(row)
        end
    end
    return { height = Buttons.height(), draw = draw, gap = 4 }
end

---@private
---@param content DialogContent
---@return Block[] head
---@return Block[] foot
function Dialog:endsOf(content)
    local _, margin = margins()
    local head =
        { blocks.space(margin), content.title and self:titleBlock(content) or blocks.space(4) }
    lists.extend(head, content.head or {})
    local foot = lists.copy(content.foot or {})
    if content.leave and not leavesByCorner(content) then
        table.insert(foot, self:leaveBlock(content))
    end
    if foot[1] then
        table.insert(foot, 1, blocks.space(Buttons.gap()))
    end
    table.insert(foot, blocks.space(margin))
    return head, foot
end

---A panel that fills the height can hide any block that sticks out. A smaller one cannot hide a
---tall block, and would have to leave it out.
---@param content DialogContent
---@param ends number the height of its head and its foot
---@return number height
---@return boolean fills
local function heightFor(content, ends)
    local needed, most = ends + blocks.heightOf(content.body), ui.height - 16
    local wanted = content.height or needed
    local height = math.min(wanted, most)
    local tall = lists.find(content.body, function(block)
        return block.height > (height - ends) / 2
    end)
    local fills = ui.isCompact and wanted > most or tall ~= nil and needed > height
    return fills and ui.height or height, fills
end

---@param content DialogContent
---@return Area body
function Dialog:draw(content)
    local head, foot = self:endsOf(content)
    local above, below, width = blocks.heightOf(head), blocks.heightOf(foot), self:innerWidth()
    local height, fills = heightFor(content, above + below)
    local panel = ui.centered(width + 2 * margins(), height)
    local body = ui.area(panel.x + margins(), panel.y + below, width, height - above - below)
    local inset = fills and -CORNER or BORDER
    local bounds = ui.area(body.x - 3, panel.y + inset, width + 6, height - 2 * inset)

    ui.veil()
    ui.panel(
        fills and ui.area(panel.x, bounds.y, panel.width, bounds.height) or panel,
        ui.colors.solid
    )
    self.column:draw(self.buttons, content.body, body, not fills and bounds or nil)
    if self.column.most > 0 then
        local x, across = panel.x + CORNER / 2, panel.width - CORNER
        fill(ui.colors.solid)
        rect(x, bounds.y, across, below - inset)
        rect(x, body.y + body.height + 1, across, above - inset - 1)
    end
    blocks.draw(head, body.x, panel.y + height, width)
    blocks.draw(foot, body.x, body.y, width)
    return body
end

return Dialog

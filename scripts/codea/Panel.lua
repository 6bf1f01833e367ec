local parameterRow = require("engine.ui.parameterRow")
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

---A project's parameters, and under them the last of what it has printed.
---@class Panel
---@field private run ProjectRun
---@field private attempt fun(action: function, ...: any) runs the project's code
---@field private rows ParameterRow[] those on this page
---@field private area? Area while it is shown
---@field private choice? boolean the user's, to show it or not
---@field private page integer from 0
---@field private held? integer the row that the pointer went down on; 0 for none
---@field private editing? integer
---@overload fun(run: ProjectRun, attempt: function): Panel
local Panel = class()

Panel.WIDTH = 256

local ROW, MARGIN, OUTPUT_HEIGHT, OUTPUT_LINE = 44, 8, 168, 16
local ROW_WIDTH = Panel.WIDTH - 2 * MARGIN
local OUTPUT = { size = 11, font = "code", color = ui.colors.quiet }
local LONGEST_OUTPUT = 35

function Panel:init(run, attempt)
    self.run, self.attempt, self.rows, self.page = run, attempt, {}, 0
end

---@private
---@return boolean
function Panel:isShown()
    if self.choice ~= nil then
        return self.choice
    end
    return #self.run.api.parameters.controls > 0 and not self.run.api.screen.isFullscreen()
end

---@return boolean wants whether it is to be beside the view, not over it
function Panel:wantsRoom()
    return self:isShown() and not self.run.api.screen.isOverlaid()
end

function Panel:toggle()
    self.choice = not self:isShown()
end

---@private
---@param room integer for so many rows
function Panel:gatherRows(room)
    self.attempt(function()
        local rows = self.run.api.parameters.rows()
        local pages = #rows > room and math.ceil(#rows / (room - 1)) or 1
        self.page = self.page % pages
        if pages > 1 then
            local first = self.page * (room - 1) + 1
            rows = table.move(rows, first, math.min(first + room - 2, #rows), 1, {})
            local label = ("More (%d of %d)"):format(self.page + 1, pages)
            local function turnPage()
                self.page = self.page + 1
            end
            table.insert(rows, { label = label, value = "", press = turnPage, isButton = true })
        end
        self.rows = rows
    end)
end

---@param row ParameterRow
---@param area Area
---@param isActive boolean
local function drawRow(row, area, isActive)
    local face = row.isButton and ui.colors.button or ui.colors.solid
    ui.panel(area, isActive and ui.colors.chosen or face)
    parameterRow.draw(row, area, MARGIN)
end

---@param width number of the window
---@param height number
function Panel:draw(width, height)
    self.area = self:isShown() and ui.area(width - Panel.WIDTH, 0, Panel.WIDTH, height) or nil
    if not self.area then
        return
    end
    self:gatherRows(math.max(2, math.floor((height - OUTPUT_HEIGHT - MARGIN) / ROW)))
    ui.fill(ui.colors.panel)
    rect(self.area.x, 0, Panel.WIDTH, height)
    local left = self.area.x + MARGIN
    for index, row in ipairs(self.rows) do
        local area = ui.area(left, height - MARGIN - index * ROW, ROW_WIDTH, ROW - 4)
        drawRow(row, area, index == self.held or index == self.editing)
    end
    for index, line in ipairs(self.run.api.output.lines) do
        local shown = texts.shortened(line, LONGEST_OUTPUT)
        ui.label(shown, left, OUTPUT_HEIGHT - index * OUTPUT_LINE, OUTPUT)
    end
end

---@param state integer
---@param x number
---@param y number
---@return boolean taken
function Panel:takesTouch(state, x, y)
    local area = self.area
    if state == BEGAN then
        local index = area and x >= area.x and math.ceil((area.height - MARGIN - y) / ROW)
        self.held, self.editing = index or nil, nil
    end
    local held = self.held
    local row = held and self.rows[held] or {}
    if area and row.slide then
        local rowArea = ui.area(area.x + MARGIN, 0, ROW_WIDTH, ROW)
        self.attempt(row.slide, parameterRow.shareAt(x, rowArea, MARGIN))
    elseif state == BEGAN and row.press then
        self.attempt(row.press)
    elseif state == BEGAN and row.edit then
        self.editing = held
    end
    self.held = state ~= ENDED and held or nil
    return held ~= nil
end

---@return boolean
function Panel:isEditing()
    return self.area ~= nil and self.editing ~= nil
end

---@param typed string
---@return boolean taken
function Panel:takesText(typed)
    local row = self.area and self.editing and self.rows[self.editing]
    if not (row and row.edit) then
        return false
    elseif typed == "\n" then
        self.editing = nil
    else
        self.attempt(row.edit, typed)
    end
    return true
end

return Panel

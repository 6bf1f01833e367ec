-- The controls that content declared with `parameter`.
local guard = require("lib.guard")
local parameters = require("codea.parameter")
local ui = require("interface.ui")

local WIDTH_OF_PANEL, ROW = 236, 40
local SMALL, VALUE = { size = 13 }, { size = 13, font = "bold", align = RIGHT }

---@class PanelRow
---@field label string
---@field value? any
---@field share? number for a slider, where it stands
---@field choose? fun(share: number) what a press at that point does

---@param control Control
---@param set fun(control: Control, value?: any)
---@return PanelRow[]
local function colorRows(control, set)
    local rows, value = {}, parameters.get(control)
    for index, channel in ipairs({ "r", "g", "b" }) do
        rows[index] = {
            label = control.name .. "." .. channel,
            value = value[channel],
            share = value[channel] / 255,
        }
        rows[index].choose = function(share)
            local changed = color(value.r, value.g, value.b, value.a)
            changed[channel] = math.floor(share * 255 + 0.5)
            set(control, changed)
        end
    end
    return rows
end

---@param control Control
---@param set fun(control: Control, value?: any)
---@return PanelRow[]
local function rowsOf(control, set)
    if control.kind == "color" then
        return colorRows(control, set)
    end
    local _, value = guard.try(parameters.get, control)
    local row, low, high = { label = control.name, value = value }, control.low, control.high
    if low and high then
        row.share = high > low and (value - low) / (high - low) or 0
        row.choose = function(share)
            local chosen = low + share * (high - low)
            set(control, control.kind == "integer" and math.floor(chosen + 0.5) or chosen)
        end
    elseif control.kind ~= "watch" then
        row.choose = function()
            set(control, control.kind == "boolean" and not value or nil)
        end
    end
    return { row }
end

---@param row PanelRow
---@param area Area
---@param buttons Buttons
local function drawRow(row, area, buttons)
    local track = ui.area(area.x + 10, area.y + 7, area.width - 20, 6)
    buttons:face(area, row.choose and function()
        row.choose(math.max(0, math.min(1, (buttons.pointer.x - track.x) / track.width)))
    end)
    local y = area.y + area.height / 2 + (row.share and 6 or 0)
    local shown = math.type(row.value) == "float" and ("%.3g"):format(row.value)
        or tostring(row.value)
    ui.label(row.label:sub(1, 20), track.x, y, SMALL)
    ui.label(row.value == nil and "" or shown:sub(1, 14), track.x + track.width, y, VALUE)
    if row.share then
        ui.bar(track, math.max(0, math.min(1, row.share)), ui.colors.loud)
    end
end

---@param buttons Buttons
---@param top number
---@param set fun(control: Control, value?: any)
return function(buttons, top, set)
    local x = ui.width - 14 - WIDTH_OF_PANEL
    if #parameters.controls == 0 then
        drawRow(
            { label = "No parameters" },
            ui.area(x, top - ROW, WIDTH_OF_PANEL, ROW - 3),
            buttons
        )
    end
    for _, control in ipairs(parameters.controls) do
        for _, row in ipairs(rowsOf(control, set)) do
            top = top - ROW
            drawRow(row, ui.area(x, top, WIDTH_OF_PANEL, ROW - 3), buttons)
        end
    end
end

-- The controls that content declared with `parameter`.
local guard = require("engine.mods.guard")
local lists = require("engine.base.lists")
local parameterRow = require("engine.ui.parameterRow")
local parameters = require("engine.base.parameter")
local rowsOf = require("engine.base.parameterRows")
local ui = require("engine.ui.ui")

local WIDTH_OF_PANEL, ROW, MARGIN = 236, 40, 10

---@param set ChangeControl given no value for a text, it asks for one
---@return ParameterRow[]
local function gatherRows(set)
    local all = {}
    for _, control in ipairs(parameters.controls) do
        local rows = rowsOf(control, set, guard.try)
        if control.kind == "text" then
            rows[1].press = function()
                set(control)
            end
        end
        lists.extend(all, rows)
    end
    return #all > 0 and all or { { label = "No parameters", value = "" } }
end

---@param buttons Buttons
---@param top number
---@param set ChangeControl
return function(buttons, top, set)
    local x = ui.width - 14 - WIDTH_OF_PANEL
    for index, row in ipairs(gatherRows(set)) do
        local area = ui.area(x, top - index * ROW, WIDTH_OF_PANEL, ROW - 3)
        local function slide()
            row.slide(parameterRow.shareAt(buttons.pointer.x, area, MARGIN))
        end
        buttons:face(area, row.slide and slide or row.press)
        parameterRow.draw(row, area, MARGIN)
    end
end

-- How large the parts of the HUD are, in this window.
local ui = require("engine.ui.ui")

---@class HudLayout
---@field margin number
---@field panelWidth number the hero's
---@field reach number the width of the rows under that
---@field slot number a pocket's side
---@field slotRows integer the most
---@field mapWidth number
---@field mapHeight number

local PANEL_WIDTH, LEAST_PANEL_WIDTH, PHONE_MAP_WIDTH = 236, 212, 92

---@return HudLayout
return function()
    local layout = {
        margin = 10,
        panelWidth = PANEL_WIDTH,
        reach = PANEL_WIDTH,
        slot = ui.isCompact and ui.FINGER or 36,
        slotRows = 4,
        mapWidth = 190,
        mapHeight = 134,
    }
    if ui.isPhone then
        layout.margin, layout.slotRows, layout.mapWidth, layout.mapHeight =
            6, 1, PHONE_MAP_WIDTH, 68
    end
    if ui.isNarrow then
        layout.reach = ui.width - 2 * layout.margin
        layout.panelWidth = layout.reach - PHONE_MAP_WIDTH - 4
    elseif ui.isShort then
        -- It stops short of the cells beside the hero.
        layout.reach = math.max(LEAST_PANEL_WIDTH, ui.width / 2 - 120)
        layout.panelWidth = math.min(PANEL_WIDTH, layout.reach)
    end
    return layout
end

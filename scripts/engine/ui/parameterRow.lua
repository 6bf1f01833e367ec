-- The lettering and the slider of one line in a panel of parameters.
local texts = require("engine.base.texts")
local ui = require("engine.ui.ui")

local parameterRow = {}

local LONGEST_WORDS = 30

---@param area Area the row's
---@param margin number
---@return Area
local function trackOf(area, margin)
    return ui.area(area.x + margin, area.y + 7, area.width - 2 * margin, 6)
end

---@param x number
---@param area Area the row's
---@param margin number
---@return number share from 0 to 1, along its slider
function parameterRow.shareAt(x, area, margin)
    local track = trackOf(area, margin)
    return math.max(0, math.min(1, (x - track.x) / track.width))
end

---@param row ParameterRow
---@param area Area
---@param margin number
function parameterRow.draw(row, area, margin)
    local track = trackOf(area, margin)
    local y = area.y + area.height / 2 + (row.share and 6 or 0)
    local value = texts.shortened(row.value, LONGEST_WORDS)
    local label = texts.shortened(row.label, LONGEST_WORDS)
    local lettering = { size = 13, font = "bold", align = RIGHT, within = track.width * 0.6 }
    local taken = ui.label(value, track.x + track.width, y, lettering)
    ui.label(label, track.x, y, { size = 13, within = track.width - taken - 6 })
    if row.share then
        ui.bar(track, row.share, ui.colors.loud)
    end
end

return parameterRow

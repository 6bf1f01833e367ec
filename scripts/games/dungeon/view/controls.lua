-- The buttons along the bottom of the game, or down its right side in a short window.
local keys = require("games.dungeon.view.keys")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

local MARGIN, KEY, BUTTON_WIDTH, BUTTON_HEIGHT, GAP = 10, 46, 54, 46, 3
local PHONE_MARGIN, COMPACT_WIDTH, WIDEST, TALLEST = 6, 58, 72, 54

local controls = { HEIGHT = MARGIN + BUTTON_HEIGHT, PAD_SIDE = MARGIN + 3 * KEY + 8 }

controls.SIDE_WIDTH = 2 * (COMPACT_WIDTH + GAP) + PHONE_MARGIN

-- These names are too long for a button.
local SYMBOLS = { Enter = "↵", Space = "␣", Comma = ",", Period = "." }

---@alias ActionButton [string, string, string, string?] its meaning, icon, label and explanation

-- Each arrow's meaning, column, row and angle.
local ARROWS =
    { { "north", 1, 2, 0 }, { "west", 0, 1, 90 }, { "south", 1, 0, 180 }, { "east", 2, 1, 270 } }

---@param screen Screen
---@param meaning string
---@return fun()
local function pressing(screen, meaning)
    return function()
        screen:press(meaning)
    end
end

---@param buttons Buttons
---@param screen Screen
---@param action ActionButton
---@param area Area
---@return Tip? tip if the pointer is over it
local function drawAction(buttons, screen, action, area)
    local meaning, icon, label, details = table.unpack(action)
    local x, y = area.x + area.width / 2, area.y + area.height / 2
    local name = not ui.isTouch and keys.labelFor(meaning) or nil
    buttons:face(area, pressing(screen, meaning))
    sprites.draw(icon, x - (ui.isTouch and 0 or 10), y + 7, 25)
    local lettering = { size = ui.isCompact and 12 or 11, align = CENTER, within = area.width - 2 }
    ui.label(label, x, y - 14, lettering)
    local key = { size = 12, font = "bold", color = ui.colors.loud, align = CENTER }
    key.within = ui.isCompact and 28 or 22
    ui.label(SYMBOLS[name] or name or "", x + 14, y + 8, key)
    if details and buttons:isOver(area) then
        return { title = keys.captioned(label, meaning), details = details, sprite = icon }
    end
end

---@class ButtonGrid
---@field left number
---@field bottom number
---@field columns integer
---@field rows integer
---@field width number a button's, with the gap
---@field height number

---@param count integer
---@return ButtonGrid grid which on a desktop holds only as many as fit beside the arrows
local function gridFor(count)
    local margin = ui.isPhone and PHONE_MARGIN or MARGIN
    local room = ui.width - margin - (ui.isPhone and margin - GAP or controls.PAD_SIDE)
    local grid = { left = margin, bottom = margin, rows = 1, height = BUTTON_HEIGHT + GAP }
    if ui.isShort then
        grid.columns, grid.rows, grid.width = 2, math.ceil(count / 2), COMPACT_WIDTH + GAP
        grid.left = ui.width - controls.SIDE_WIDTH + GAP
        grid.height = math.min(TALLEST + GAP, (ui.height - 2 * margin + GAP) / grid.rows)
    elseif ui.isCompact then
        grid.rows = ui.isNarrow and 2 or math.ceil(count / (room // (COMPACT_WIDTH + GAP)))
        grid.columns = math.ceil(count / grid.rows)
        grid.width = math.min(ui.isNarrow and room or WIDEST + GAP, room / grid.columns)
    else
        grid.width = BUTTON_WIDTH + GAP
        grid.columns = math.min(count, room // grid.width)
    end
    return grid
end

---@param buttons Buttons
---@param screen Screen
---@param actions ActionButton[]
---@return number top of what lies along the bottom
---@return Tip? tip for the one that the pointer is over
function controls.drawBar(buttons, screen, actions)
    local grid, tip = gridFor(#actions), nil
    local top = grid.bottom + grid.rows * grid.height
    for index = 1, math.min(#actions, grid.columns * grid.rows) do
        local column, row = (index - 1) % grid.columns, (index - 1) // grid.columns + 1
        local x, y = grid.left + column * grid.width, top - row * grid.height
        local area = ui.area(x, y, grid.width - GAP, grid.height - GAP)
        tip = drawAction(buttons, screen, actions[index], area) or tip
    end
    return ui.isShort and 0 or top - GAP, tip
end

---The buttons of a screen that lies over the map, and its words: beside them, or above if narrow.
---@param buttons Buttons
---@param screen Screen
---@param actions ActionButton[]
---@param caption string
---@return number top
function controls.drawCaptioned(buttons, screen, actions, caption)
    local margin = ui.isPhone and PHONE_MARGIN or MARGIN
    local step = ui.isNarrow and (ui.width - 2 * margin + GAP) / #actions
        or (ui.isCompact and WIDEST or BUTTON_WIDTH) + GAP
    for index, action in ipairs(actions) do
        local area = ui.area(margin + (index - 1) * step, margin, step - GAP, BUTTON_HEIGHT)
        drawAction(buttons, screen, action, area)
    end
    local left = margin + (ui.isNarrow and 0 or #actions * step)
    local bottom = margin + (ui.isNarrow and BUTTON_HEIGHT + GAP or 0)
    local room = ui.width - margin - left - 28
    local lettering = ui.isCompact and { size = 14, wrap = room } or { size = 16, within = room }
    local width, height = ui.measure(caption, lettering)
    height = math.max(ui.isNarrow and 0 or BUTTON_HEIGHT, height + 12)
    ui.panel(ui.area(left, bottom, (ui.isNarrow and room or width) + 28, height), ui.colors.solid)
    ui.label(caption, left + 14, bottom + height / 2, lettering)
    return bottom + height
end

---@param buttons Buttons
---@param action fun()
---@param column integer
---@param row integer
---@return number x
---@return number y its middle
local function padKey(buttons, action, column, row)
    local x = ui.width - controls.PAD_SIDE + column * (KEY + 4)
    local area = ui.area(x, MARGIN + row * (KEY + 4), KEY, KEY)
    buttons:addHoldable(area, action)
    buttons:drawFace(area)
    return area.x + KEY / 2, area.y + KEY / 2
end

---@param buttons Buttons
---@param screen Screen
function controls.drawArrows(buttons, screen)
    for _, arrow in ipairs(ARROWS) do
        pushMatrix()
        translate(padKey(buttons, pressing(screen, arrow[1]), arrow[2], arrow[3]))
        rotate(arrow[4])
        sprites.draw("arrow", 0, 0, 30)
        popMatrix()
    end
    local x, y = padKey(buttons, pressing(screen, "wait"), 1, 1)
    sprites.draw("wait", x, y, 28)
end

return controls

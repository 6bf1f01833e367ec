-- The buttons along the bottom of the game.
local keys = require("games.dungeon.view.keys")
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

local MARGIN, KEY, BUTTON_WIDTH, BUTTON_HEIGHT, GAP = 10, 46, 54, 46, 3

local controls = { HEIGHT = MARGIN + BUTTON_HEIGHT, PAD_SIDE = MARGIN + 3 * KEY + 8 }

-- These names are too long for a button.
local SYMBOLS = { Enter = "↵", Space = "␣", Comma = ",", Period = "." }

---@alias ActionButton [string, string, string, string?] its meaning, icon, label and explanation

-- Each arrow's meaning, column, row and angle.
local ARROWS =
    { { "north", 1, 2, 0 }, { "west", 0, 1, 90 }, { "south", 1, 0, 180 }, { "east", 2, 1, 270 } }

---@param buttons Buttons
---@param screen Screen
---@param area Area
---@param meaning string
---@return number x
---@return number y the button's middle
local function button(buttons, screen, area, meaning)
    buttons:face(area, function()
        screen:press(meaning)
    end)
    return area.x + area.width / 2, area.y + area.height / 2
end

---Draws as many as fit beside the arrows.
---@param buttons Buttons
---@param screen Screen
---@param actions ActionButton[]
---@return number right where the row ends
---@return Tip? tip for the one that the pointer is over
function controls.drawRow(buttons, screen, actions)
    local room = (ui.width - controls.PAD_SIDE - MARGIN) // (BUTTON_WIDTH + GAP)
    local left, tip = MARGIN, nil
    for index = 1, math.min(#actions, room) do
        local meaning, icon, label, details = table.unpack(actions[index])
        local area = ui.area(left, MARGIN, BUTTON_WIDTH, BUTTON_HEIGHT)
        local x, y = button(buttons, screen, area, meaning)
        sprites.draw(icon, x - 10, y + 7, 25)
        ui.label(label, x, y - 14, { size = 11, align = CENTER, within = BUTTON_WIDTH - 4 })
        local key = { size = 12, font = "bold", color = ui.colors.loud, align = CENTER }
        key.within = 22
        local name = keys.labelFor(meaning)
        ui.label(SYMBOLS[name] or name or "", x + 14, y + 8, key)
        if details and ui.contains(area, buttons.pointer) then
            local title = name and ("%s (%s)"):format(label, name) or label
            tip = { title = title, details = details, sprite = icon }
        end
        left = left + BUTTON_WIDTH + GAP
    end
    return left, tip
end

---The buttons of a screen that lies over the map, and a line of words beside them.
---@param buttons Buttons
---@param screen Screen
---@param actions ActionButton[]
---@param caption string
function controls.drawCaptioned(buttons, screen, actions, caption)
    local left = controls.drawRow(buttons, screen, actions)
    local lettering = { size = 16, within = ui.width - left - 42 }
    local width = ui.measure(caption, lettering)
    ui.panel(ui.area(left, MARGIN, width + 28, BUTTON_HEIGHT), ui.colors.solid)
    ui.label(caption, left + 14, MARGIN + BUTTON_HEIGHT / 2, lettering)
end

---@param column integer
---@param row integer
---@return Area
local function padKey(column, row)
    local x = ui.width - controls.PAD_SIDE + column * (KEY + 4)
    return ui.area(x, MARGIN + row * (KEY + 4), KEY, KEY)
end

---@param buttons Buttons
---@param screen Screen
function controls.drawArrows(buttons, screen)
    for _, arrow in ipairs(ARROWS) do
        pushMatrix()
        translate(button(buttons, screen, padKey(arrow[2], arrow[3]), arrow[1]))
        rotate(arrow[4])
        sprites.draw("arrow", 0, 0, 30)
        popMatrix()
    end
    local x, y = button(buttons, screen, padKey(1, 1), "wait")
    sprites.draw("wait", x, y, 28)
end

return controls

-- The buttons along the bottom of the game.
local keys = require("dungeon.view.keys")
local sprites = require("dungeon.view.sprites")
local ui = require("interface.ui")

local MARGIN, KEY, BUTTON_WIDTH, BUTTON_HEIGHT, GAP = 14, 54, 68, 62, 5

local controls = { HEIGHT = MARGIN + BUTTON_HEIGHT, PAD_SIDE = MARGIN + 3 * KEY + 8 }

-- These names are too long for a button.
local SYMBOLS = { Enter = "↵", Space = "␣", Comma = ",", Period = "." }

---@alias ActionButton [string, string, string] its meaning, icon and label

---@type ActionButton[]
local ACTIONS = {
    { "explore", "explore", "Explore" },
    { "attack", "sword", "Fight" },
    { "rest", "rest", "Rest" },
    { "descend", "descend", "Descend" },
    { "look", "look", "Look" },
    { "sheet", "sheet", "Sheet" },
    { "map", "map", "Map" },
    { "journal", "log", "Journal" },
    { "back", "menu", "Menu" },
    { "help", "help", "Help" },
}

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
function controls.drawRow(buttons, screen, actions)
    local room = (ui.width - controls.PAD_SIDE - MARGIN) // (BUTTON_WIDTH + GAP)
    local left = MARGIN
    for index = 1, math.min(#actions, room) do
        local meaning, icon, label = table.unpack(actions[index])
        local area = ui.area(left, MARGIN, BUTTON_WIDTH, BUTTON_HEIGHT)
        local x, y = button(buttons, screen, area, meaning)
        sprites.draw(icon, x - 12, y + 8, 32)
        ui.label(label, x, y - 19, { size = 13, align = CENTER })
        local key = { size = 13, font = "bold", color = ui.colors.loud, align = CENTER }
        key.within = 27
        local name = keys.labelFor(meaning) or ""
        ui.label(SYMBOLS[name] or name, x + 18, y + 10, key)
        left = left + BUTTON_WIDTH + GAP
    end
    return left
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
function controls.draw(buttons, screen)
    controls.drawRow(buttons, screen, ACTIONS)
    for _, arrow in ipairs(ARROWS) do
        pushMatrix()
        translate(button(buttons, screen, padKey(arrow[2], arrow[3]), arrow[1]))
        rotate(arrow[4])
        sprites.draw("arrow", 0, 0, 34)
        popMatrix()
    end
    local x, y = button(buttons, screen, padKey(1, 1), "wait")
    sprites.draw("wait", x, y, 32)
end

return controls

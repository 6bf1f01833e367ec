local keyMap = require("engine.ui.keyMap")
local ui = require("engine.ui.ui")

---Turns keys, gamepads and on-screen buttons into the command for each step.
---@class Controls
---@field private held table<string, string> by key, its control
---@field private tapped table<string, true> pressed since the last step, however briefly
---@overload fun(): Controls
local Controls = class()

local ORDER = { "left", "right", "thrust", "fire", "jump" }

local BOUND = {
    left = { "Left", "A", "Keypad 4", "Pad Left", "Stick Left" },
    right = { "Right", "D", "Keypad 6", "Pad Right", "Stick Right" },
    thrust = { "Up", "W", "Keypad 8", "Pad Up", "Pad B", "Pad LT" },
    fire = { "Space", "Keypad 0", "Pad A", "Pad RT" },
    jump = { "Down", "S", "Keypad 2", "Pad X", "Pad Y" },
}

local CONTROL_OF = keyMap(BOUND)

local SIZE, GAP, MARGIN = 72, 10, 18
local FACE, EDGE = color(60, 70, 120, 40), color(120, 140, 210, 90)
local PRESSED = color(120, 200, 255, 90)

-- Each button's control, label, key and column. Negative columns count from the right.
---@type [string, string, string, integer][]
local BUTTONS = {
    { "left", "Left", "←", 1 },
    { "right", "Right", "→", 2 },
    { "jump", "Jump", "↓", -3 },
    { "thrust", "Thrust", "↑", -2 },
    { "fire", "Fire", "Space", -1 },
}

function Controls:init()
    self.held, self.tapped = {}, {}
end

---@param name string a key, or "pointer" and its number
---@param control string? nil to let go
function Controls:hold(name, control)
    self.held[name] = control
    if control then
        self.tapped[control] = true
    end
end

---@param name string
---@param isDown boolean
function Controls:keyChanged(name, isDown)
    self:hold(name, isDown and CONTROL_OF[name] or nil)
end

---@private
---@param control string
---@return boolean
function Controls:isHeld(control)
    for _, held in next, self.held do
        if held == control then
            return true
        end
    end
    return false
end

---@return string command for one step
function Controls:take()
    local words = {}
    for _, control in ipairs(ORDER) do
        words[#words + 1] = (self.tapped[control] or self:isHeld(control)) and control or nil
    end
    self.tapped = {}
    return #words > 0 and table.concat(words, " ") or "drift"
end

---@param app AsteroidsApp
function Controls:draw(app)
    local function button(area, label, key, action, isHeld)
        app.buttons:add(area, action)
        ui.panel(area, isHeld and PRESSED or FACE, EDGE)
        local x, y = area.x + area.width / 2, area.y + area.height / 2
        ui.label(label, x, y + 8, { size = 15, alpha = 0.7, align = CENTER })
        ui.label(
            key,
            x,
            y - 12,
            { size = 12, alpha = 0.7, color = ui.colors.quiet, align = CENTER }
        )
    end
    for _, entry in ipairs(BUTTONS) do
        local control, label, key, column = entry[1], entry[2], entry[3], entry[4]
        local x = column > 0 and MARGIN + (column - 1) * (SIZE + GAP)
            or ui.width - MARGIN + GAP + column * (SIZE + GAP)
        button(ui.area(x, MARGIN, SIZE, SIZE), label, key, function()
            self:hold("pointer " .. app.pointerId, control)
        end, self:isHeld(control))
    end
    button(
        ui.area(ui.width - MARGIN - SIZE, ui.height - MARGIN - 52, SIZE, 52),
        "Pause",
        "Esc",
        function()
            app:pause()
        end
    )
end

return Controls

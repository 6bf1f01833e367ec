local keyMap = require("engine.ui.keyMap")
local ui = require("engine.ui.ui")

---Turns keys, gamepads and on-screen buttons into the command for each step.
---@class Controls
---@field private held table<string|integer, string> by key or pointer, its control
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
local PHONE_GAP, THUMB_WIDTH, THUMB_HEIGHT, NARROW_JUMP_WIDTH = 6, 96, 96, 48
local FACE, EDGE = color(60, 70, 120, 40), color(120, 140, 210, 90)
local PRESSED = color(120, 200, 255, 90)

-- Each control's label and key.
local CAPTIONS = {
    left = { "Left", "←" },
    right = { "Right", "→" },
    jump = { "Jump", "↓" },
    thrust = { "Thrust", "↑" },
    fire = { "Fire", "Space" },
}

---Turning is under the left thumb, and the rest under the right.
---@return table<string, Area> areas by control
---@return number gap between them
local function layout()
    local width, height, gap, margin = SIZE, SIZE, GAP, MARGIN
    if ui.isCompact then
        width, height = THUMB_WIDTH, THUMB_HEIGHT
    end
    if ui.isPhone then
        gap, margin = PHONE_GAP, PHONE_GAP
        width = ui.isShort and SIZE or math.min(width, (ui.width - NARROW_JUMP_WIDTH - 6 * gap) / 4)
    end
    local step, right = width + gap, ui.width - margin - width
    local jump = ui.area(right - 2 * step, margin, width, height)
    if ui.isNarrow then
        jump = ui.area((ui.width - NARROW_JUMP_WIDTH) / 2, margin, NARROW_JUMP_WIDTH, height)
    elseif ui.isCompact then
        jump = ui.area(right, margin + height + gap, width, height * 0.6)
    end
    local areas = {
        left = ui.area(margin, margin, width, height),
        right = ui.area(margin + step, margin, width, height),
        jump = jump,
        thrust = ui.area(right - step, margin, width, height),
        fire = ui.area(right, margin, width, height),
    }
    return areas, gap
end

---@param area Area
---@param gap number
---@return Area area out to the middle of the gaps, so that a thumb cannot fall between two
local function reachOf(area, gap)
    return ui.area(area.x - gap / 2, area.y - gap / 2, area.width + gap, area.height + gap)
end

---@return number height that the field is to keep clear of
function Controls.reservedHeight()
    local fire = layout().fire
    return ui.isCompact and ui.height > ui.width and 2 * fire.y + fire.height or 0
end

function Controls:init()
    self.held, self.tapped = {}, {}
end

---@private
---@param name string|integer a key, or a pointer's id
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

---A thumb that strays off every button keeps its own, and none slides into hyperspace.
---@param pointerId integer
---@param point vec2
function Controls:slide(pointerId, point)
    local areas, gap = layout()
    for control, area in pairs(areas) do
        local isNew = control ~= self.held[pointerId] and control ~= "jump"
        if isNew and ui.contains(reachOf(area, gap), point) then
            return self:hold(pointerId, control)
        end
    end
end

---@param pointerId integer
function Controls:lift(pointerId)
    self:hold(pointerId, nil)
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

---@param area Area
---@param caption string[] its label and its key
---@param isHeld? boolean
local function drawButton(area, caption, isHeld)
    local x, y = area.x + area.width / 2, area.y + area.height / 2
    local label = { size = 15, alpha = 0.7, align = CENTER, within = area.width - 6 }
    ui.panel(area, isHeld and PRESSED or FACE, EDGE)
    ui.label(caption[1], x, y + (ui.isTouch and 0 or 8), label)
    if not ui.isTouch then
        local key = { size = 12, alpha = 0.7, color = ui.colors.quiet, align = CENTER }
        ui.label(caption[2], x, y - 12, key)
    end
end

---@param app AsteroidsApp
function Controls:draw(app)
    local areas, gap = layout()
    for control, area in pairs(areas) do
        app.buttons:addHoldable(reachOf(area, gap), function()
            self:hold(app.pointerId, control)
        end)
        drawButton(area, CAPTIONS[control], self:isHeld(control))
    end
    local margin, height = areas.left.x, ui.isPhone and ui.FINGER or 52
    local pause = ui.area(ui.width - margin - SIZE, ui.height - margin - height, SIZE, height)
    app.buttons:add(pause, function()
        app:pause()
    end)
    drawButton(pause, { "Pause", "Esc" })
end

return Controls

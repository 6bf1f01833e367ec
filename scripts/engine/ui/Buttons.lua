local ui = require("engine.ui.ui")

---@class Button
---@field area Area
---@field action? fun() without one, the area only swallows touches
---@field isHoldable? boolean it acts as soon as a finger lands, and the screen hears it slide
---@field window? Area what shows of the column that it scrolls in

---What can be pressed. Screens declare buttons as they draw them; the last one drawn is on top.
---@class Buttons
---@field pointer vec2 in units
---@field column? Column the one that a drag or the wheel scrolls
---@field window? Area that column's, while its blocks are drawn
---@field private list Button[]
---@overload fun(): Buttons
local Buttons = class()

Buttons.NOWHERE = vec2(-1, -1)

-- A label that would have to shrink by more than this is wrapped instead, if the layout is compact.
local MOST_SHRINKING = 1.15

function Buttons:init()
    self.pointer, self.list = Buttons.NOWHERE, {}
end

function Buttons:clear()
    self.list, self.column, self.window = {}, nil, nil
end

---@return number height of an ordinary button
function Buttons.height()
    return ui.isCompact and ui.FINGER or 39
end

---@return number gap between two
function Buttons.gap()
    return ui.isPhone and 6 or 8
end

---@param label string
---@param width number that it may take
---@param isBold? boolean
---@return Lettering
function Buttons.letteringFor(label, width, isBold)
    local lettering = { size = ui.isPhone and 16 or 18, font = isBold and "bold" or "plain" }
    local mayWrap = ui.isCompact and label:find(" ")
    if mayWrap and ui.measure(label, lettering) > width * MOST_SHRINKING then
        lettering.size, lettering.wrap = 14, width
    else
        lettering.within = width
    end
    return lettering
end

---@return number
local function padding()
    return ui.isPhone and 8 or 16
end

---@param label string
---@param width number the button's
---@return number
function Buttons.heightFor(label, width)
    local _, height = ui.measure(label, Buttons.letteringFor(label, width - padding(), true))
    return math.max(Buttons.height(), height + 8)
end

---@param area Area
---@return boolean
function Buttons:isOver(area)
    return ui.contains(area, self.pointer) and ui.contains(self.window or area, self.pointer)
end

---@param area Area
---@param action? fun()
---@return boolean hovered
function Buttons:add(area, action)
    table.insert(self.list, { area = area, action = action, window = self.window })
    return self:isOver(area)
end

---@param area Area
---@param action fun()
function Buttons:addHoldable(area, action)
    table.insert(self.list, { area = area, action = action, isHoldable = true })
end

---@param area Area
---@param isChosen? boolean
function Buttons:drawFace(area, isChosen)
    local shade = (isChosen or self:isOver(area)) and ui.colors.chosen or ui.colors.button
    ui.panel(area, shade, isChosen and ui.colors.loud or nil)
end

---Adds a button and draws its face.
---@param area Area
---@param action? fun()
---@param isChosen? boolean
function Buttons:face(area, action, isChosen)
    self:add(area, action)
    self:drawFace(area, isChosen)
end

---@param area Area
---@param label string
---@param action fun()
---@param isChosen? boolean
function Buttons:labelled(area, label, action, isChosen)
    self:face(area, action, isChosen)
    local lettering = Buttons.letteringFor(label, area.width - padding(), isChosen)
    lettering.align = CENTER
    ui.label(label, area.x + area.width / 2, area.y + area.height / 2, lettering)
end

---@return Button? button the one under the pointer
function Buttons:hit()
    for index = #self.list, 1, -1 do
        local button = self.list[index]
        local shows = ui.contains(button.window or button.area, self.pointer)
        if shows and ui.contains(button.area, self.pointer) then
            return button
        end
    end
end

return Buttons

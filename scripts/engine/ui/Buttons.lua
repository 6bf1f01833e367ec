local ui = require("engine.ui.ui")

---@class Button
---@field area Area
---@field action? fun() without one, the area only swallows touches

---What can be pressed. Screens declare buttons as they draw them; the last one drawn is on top.
---@class Buttons
---@field pointer vec2 in units
---@field private list Button[]
---@overload fun(): Buttons
local Buttons = class()

function Buttons:init()
    self.pointer, self.list = vec2(-1, -1), {}
end

function Buttons:clear()
    self.list = {}
end

---@param area Area
---@param action? fun()
---@return boolean hovered
function Buttons:add(area, action)
    table.insert(self.list, { area = area, action = action })
    return ui.contains(area, self.pointer)
end

---Adds a button and draws its face.
---@param area Area
---@param action? fun()
---@param isChosen? boolean
function Buttons:face(area, action, isChosen)
    local isLit = self:add(area, action) or isChosen
    ui.panel(
        area,
        isLit and ui.colors.chosen or ui.colors.button,
        isChosen and ui.colors.loud or nil
    )
end

---@param area Area
---@param label string
---@param action fun()
---@param isChosen? boolean
function Buttons:labelled(area, label, action, isChosen)
    self:face(area, action, isChosen)
    local lettering = { size = 18, font = isChosen and "bold" or "plain", align = CENTER }
    lettering.within = area.width - 16
    ui.label(label, area.x + area.width / 2, area.y + area.height / 2, lettering)
end

---@return Button? button the one under the pointer
function Buttons:hit()
    for index = #self.list, 1, -1 do
        if ui.contains(self.list[index].area, self.pointer) then
            return self.list[index]
        end
    end
end

return Buttons

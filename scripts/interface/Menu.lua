local ui = require("interface.ui")

---@class Choice
---@field label string
---@field action fun()

---A column of choices, for keys or the pointer.
---@class Menu
---@field choices Choice[]
---@field chosen integer
---@overload fun(choices: Choice[]): Menu
local Menu = class()

Menu.ROW = 47

---A choice that calls a method.
---@param label string
---@param receiver table
---@param method string
---@return Choice
function Menu.choice(label, receiver, method, ...)
    local arguments = table.pack(...)
    return {
        label = label,
        action = function()
            receiver[method](receiver, table.unpack(arguments, 1, arguments.n))
        end,
    }
end

function Menu:init(choices)
    self.choices, self.chosen = choices, 1
end

---@param buttons Buttons
---@param top number
---@param width number
function Menu:draw(buttons, top, width)
    for index, choice in ipairs(self.choices) do
        local area =
            ui.area((ui.width - width) / 2, top - index * Menu.ROW + 8, width, Menu.ROW - 8)
        buttons:labelled(area, choice.label, choice.action, index == self.chosen)
    end
end

---@param meaning string
function Menu:press(meaning)
    if meaning == "north" or meaning == "south" then
        self.chosen = (self.chosen - 1 + (meaning == "south" and 1 or -1)) % #self.choices + 1
    elseif meaning == "confirm" then
        self.choices[self.chosen].action()
    end
end

return Menu

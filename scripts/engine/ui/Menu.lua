local frame = require("engine.ui.frame")
local page = require("engine.page")
local ui = require("engine.ui.ui")

---@class Choice
---@field label string
---@field action fun()
---@field meaning? string of the key that it stands for

---Choices in one column or more, for keys or the pointer.
---@class Menu
---@field choices Choice[]
---@field chosen integer
---@field private rows integer
---@overload fun(choices: Choice[], columns?: integer): Menu
local Menu = class()

Menu.ROW = 47

local GAP = 8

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

---@param label string
---@return Choice? choice none in a page, which the player closes instead
function Menu.quit(label)
    return not page.exists() and { label = label, action = frame.quit } or nil
end

function Menu:init(choices, columns)
    self.choices, self.chosen, self.rows = choices, 1, math.ceil(#choices / (columns or 1))
end

---@param buttons Buttons
---@param top number
---@param width number of one column
function Menu:draw(buttons, top, width)
    local left = (ui.width - math.ceil(#self.choices / self.rows) * (width + GAP) + GAP) / 2
    for index, choice in ipairs(self.choices) do
        local column, row = (index - 1) // self.rows, (index - 1) % self.rows + 1
        local x, y = left + column * (width + GAP), top - row * Menu.ROW + GAP
        local area = ui.area(x, y, width, Menu.ROW - GAP)
        buttons:labelled(area, choice.label, choice.action, index == self.chosen)
    end
end

---@param meaning string
function Menu:press(meaning)
    local moves = { north = -1, south = 1, west = -self.rows, east = self.rows }
    if moves[meaning] then
        self.chosen = (self.chosen - 1 + moves[meaning]) % #self.choices + 1
    elseif meaning == "confirm" then
        self.choices[self.chosen].action()
    end
end

return Menu

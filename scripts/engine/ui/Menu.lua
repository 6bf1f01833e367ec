local blocks = require("engine.ui.blocks")
local frame = require("engine.ui.frame")
local page = require("engine.page")

---@class Choice
---@field label string
---@field action fun()
---@field draw? fun(area: Area, isChosen: boolean) in place of a labelled button

---Choices in one column or more, for keys or the pointer.
---@class Menu
---@field choices Choice[]
---@field chosen integer
---@field private rows integer
---@overload fun(choices: Choice[]): Menu
local Menu = class()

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

function Menu:init(choices)
    self.choices, self.chosen, self.rows = choices, 1, #choices
end

---Lays it out, and the keys then follow that layout.
---@param buttons Buttons
---@param width number of all its columns
---@param columns? integer the most
---@param count? integer of the first choices, if the rest are drawn elsewhere
---@return Block[] rows
function Menu:blocks(buttons, width, columns, count)
    count = count or #self.choices
    self.rows = math.ceil(count / (columns or 1))
    local rows, chosen = {}, self.choices[self.chosen]
    for row = 1, self.rows do
        local choices = {}
        for index = row, count, self.rows do
            table.insert(choices, self.choices[index])
        end
        rows[row] = blocks.buttons(buttons, choices, width, chosen, math.ceil(count / self.rows))
    end
    return rows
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

-- The pieces that a screen stacks from the top down, each measured for the width that it will get.
local Buttons = require("engine.ui.Buttons")
local ui = require("engine.ui.ui")

---@class Block
---@field height number
---@field draw fun(area: Area)
---@field gap? number below it
---@field isChosen? boolean a column scrolls to show it

local blocks = {}

---@param list Block[]
---@return number height with the gaps
function blocks.heightOf(list)
    local height = 0
    for _, block in ipairs(list) do
        height = height + block.height + (block.gap or 0)
    end
    return height
end

---@param list Block[]
---@param x number
---@param top number
---@param width number
function blocks.draw(list, x, top, width)
    for _, block in ipairs(list) do
        block.draw(ui.area(x, top - block.height, width, block.height))
        top = top - block.height - (block.gap or 0)
    end
end

---@param height number
---@return Block
function blocks.space(height)
    return { height = height, draw = function() end }
end

---@param words string
---@param lettering Lettering which is changed to wrap
---@param width number
---@param gap? number
---@return Block
function blocks.words(words, lettering, width, gap)
    lettering.wrap, lettering.hangs = width, true
    local function draw(area)
        local x = area.x + (lettering.align == CENTER and area.width / 2 or 0)
        ui.label(words, x, area.y + area.height, lettering)
    end
    return { height = select(2, ui.measure(words, lettering)), draw = draw, gap = gap }
end

---A stack as one block, in the middle of whatever width it gets.
---@param list Block[]
---@param width number
---@return Block
function blocks.centered(list, width)
    local function draw(area)
        blocks.draw(list, area.x + (area.width - width) / 2, area.y + area.height, width)
    end
    return { height = blocks.heightOf(list), draw = draw }
end

---Two stacks as one block.
---@param left Block[]
---@param right Block[]
---@param leftWidth number
---@return Block
function blocks.beside(left, right, leftWidth)
    local function draw(area)
        local top = area.y + area.height
        blocks.draw(left, area.x, top, leftWidth)
        blocks.draw(right, area.x + leftWidth, top, area.width - leftWidth)
    end
    return { height = math.max(blocks.heightOf(left), blocks.heightOf(right)), draw = draw }
end

---Buttons side by side, of one width.
---@param buttons Buttons
---@param choices Choice[]
---@param width number
---@param chosen? Choice
---@param places? integer how many there is room for, if more than are given
---@return Block
function blocks.buttons(buttons, choices, width, chosen, places)
    local gap = Buttons.gap()
    local each = (width + gap) / (places or #choices) - gap
    local block = { height = 0, gap = gap }
    for _, choice in ipairs(choices) do
        block.height = math.max(block.height, Buttons.heightFor(choice.label, each))
        block.isChosen = block.isChosen or choice == chosen
    end
    function block.draw(row)
        for index, choice in ipairs(choices) do
            local area = ui.area(row.x + (index - 1) * (each + gap), row.y, each, row.height)
            if choice.draw then
                choice.draw(area, choice == chosen)
            else
                buttons:labelled(area, choice.label, choice.action, choice == chosen)
            end
        end
    end
    return block
end

---Buttons in as few rows as leave each one a width.
---@param buttons Buttons
---@param choices Choice[]
---@param width number
---@param leastWidth number
---@param chosen? Choice
---@return Block[]
function blocks.buttonRows(buttons, choices, width, leastWidth, chosen)
    local rows, fitting = {}, math.max(1, width // leastWidth)
    local across = math.ceil(#choices / math.ceil(#choices / fitting))
    for first = 1, #choices, across do
        local row = table.move(choices, first, math.min(#choices, first + across - 1), 1, {})
        table.insert(rows, blocks.buttons(buttons, row, width, chosen))
    end
    return rows
end

return blocks

local escape = require("engine.base.escapeMarkup")
local spelling = require("engine.base.spelling")

---An SVG picture with a pair of axes. Every word that goes into it is escaped.
---@class Plot
---@field left number the edges of the area within the axes
---@field right number
---@field top number
---@field bottom number
---@field private parts string[]
---@overload fun(title: string, width: number, height: number, left?: number): Plot
local Plot = class()

local TOP, RIGHT, BOTTOM, LEFT = 26, 24, 46, 58

function Plot:init(title, width, height, left)
    self.left, self.right, self.top, self.bottom = left or LEFT, width - RIGHT, TOP, height - BOTTOM
    local opening = '<svg viewBox="0 0 %d %d" role="img" aria-label="%s">'
    self.parts = { opening:format(width, height, escape(title)) }
end

---@param share number 0 to 1
---@return number
function Plot:x(share)
    return self.left + share * (self.right - self.left)
end

---@param share number 0 to 1
---@return number
function Plot:y(share)
    return self.bottom - share * (self.bottom - self.top)
end

---@param tag string
---@param attributes table<string, string|number|nil>
---@param words? string a text's own, or any other shape's tooltip
function Plot:add(tag, attributes, words)
    local written = { tag }
    for _, name in ipairs(spelling.keysOf(attributes)) do
        local value = attributes[name]
        value = type(value) == "number" and ("%.1f"):format(value) or escape(value --[[@as string]])
        table.insert(written, ('%s="%s"'):format(name, value))
    end
    local inner = words and (tag == "text" and "%s" or "<title>%s</title>"):format(escape(words))
    table.insert(self.parts, ("<%s>%s</%s>"):format(table.concat(written, " "), inner or "", tag))
end

---@param words string
---@param x number
---@param y number of its middle
---@param anchor "start"|"middle"|"end"
---@param class? string
function Plot:label(words, x, y, anchor, class)
    self:add("text", { x = x, y = y + 4, ["text-anchor"] = anchor, class = class }, words)
end

---@param share number
---@param words string
function Plot:tickAcross(share, words)
    local x = self:x(share)
    self:add("line", { x1 = x, x2 = x, y1 = self.top, y2 = self.bottom, class = "grid" })
    self:label(words, x, self.bottom + 13, "middle")
end

---Marks the horizontal axis in percent.
---@param most number the greatest share that must fit
---@param title string
---@return number share at its end
function Plot:percentAcross(most, title)
    local step = most > 0.5 and 20 or most > 0.25 and 10 or most > 0.1 and 5 or 2
    local steps = math.max(1, math.ceil(100 * most / step))
    for index = 0, steps do
        self:tickAcross(index / steps, ("%d%%"):format(index * step))
    end
    self:titleAcross(title)
    return steps * step / 100
end

---@param title string
function Plot:titleAcross(title)
    self:label(title, self:x(0.5), self.bottom + 34, "middle")
end

---Marks the vertical axis from 0 to 100%.
---@param title string
function Plot:percentUp(title)
    for percent = 0, 100, 25 do
        local y = self:y(percent / 100)
        self:add("line", { x1 = self.left, x2 = self.right, y1 = y, y2 = y, class = "grid" })
        self:label(percent .. "%", self.left - 7, y, "end")
    end
    local turn = ("translate(12 %.1f) rotate(-90)"):format(self:y(0.5))
    self:add("text", { transform = turn, ["text-anchor"] = "middle" }, title)
end

---@return string
function Plot:svg()
    return table.concat(self.parts, "\n") .. "\n</svg>"
end

return Plot

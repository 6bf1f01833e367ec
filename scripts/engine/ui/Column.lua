local blocks = require("engine.ui.blocks")
local frame = require("engine.ui.frame")
local settings = require("engine.ui.settings")
local ui = require("engine.ui.ui")

---Blocks that scroll when they are too tall for their window. Drawing is not clipped, so the owner
---paints over what sticks out.
---@class Column
---@field offset number how far it is scrolled from the top
---@field most number the largest offset
---@field private page number the window's height
---@field private followed? integer the chosen block that was last brought into view
---@field private speed number in units a second
---@field private dragged? number how far since the last frame, while it is held
---@overload fun(): Column
local Column = class()

local OVERLAP_OF_PAGES, SHORTEST_THUMB = 40, 24
local FRICTION, SLOWEST_GLIDE = 4, 60

function Column:init()
    self.offset, self.most, self.page, self.speed = 0, 0, 0, 0
end

---@param distance number toward the end
function Column:scrollBy(distance)
    self.offset = math.max(0, math.min(self.most, self.offset + distance))
end

---Up and down turn a page.
---@param meaning string
function Column:press(meaning)
    local direction = ({ north = -1, south = 1 })[meaning] or 0
    self:scrollBy(direction * (self.page - OVERLAP_OF_PAGES))
end

---@return boolean wasGliding
function Column:grab()
    local wasGliding = self.speed ~= 0
    self.speed, self.dragged = 0, 0
    return wasGliding
end

---@param distance number
function Column:dragBy(distance)
    self.dragged = (self.dragged or 0) + distance
    self:scrollBy(distance)
end

function Column:release()
    self.dragged = nil
end

---It takes on the speed of a drag, and loses it once it is let go.
---@private
function Column:glide()
    if self.dragged then
        self.speed, self.dragged = (self.speed + self.dragged / math.max(DeltaTime, 0.008)) / 2, 0
    else
        local before = self.offset
        self:scrollBy(self.speed * DeltaTime)
        self.speed = self.offset ~= before and self.speed * math.exp(-FRICTION * DeltaTime) or 0
    end
    if math.abs(self.speed) < SLOWEST_GLIDE or settings.isStill() then
        self.speed = 0
    else
        frame.redrawIn(0)
    end
end

---Only when the choice has moved, so that the player can scroll away from it.
---@private
---@param list Block[]
function Column:follow(list)
    local depth, first, top, bottom = 0, nil, 0, 0
    for index, block in ipairs(list) do
        if block.isChosen and not first then
            first, top = index, depth
        end
        depth = depth + block.height + (block.gap or 0)
        bottom = block.isChosen and depth or bottom
    end
    if first and first ~= self.followed then
        self.offset = math.min(top, math.max(self.offset, bottom - self.page))
    end
    self.followed = first
end

---@private
---@param window Area
function Column:drawThumb(window)
    local length = math.max(SHORTEST_THUMB, self.page * self.page / (self.page + self.most))
    local y = window.y + (self.page - length) * (1 - self.offset / self.most)
    ui.fill(ui.colors.quiet, 0.7)
    rect(window.x + window.width + 4, y, 4, length, 2)
end

---@param buttons Buttons
---@param list Block[]
---@param window Area
---@param bounds? Area a block that would stick out of this is left out
function Column:draw(buttons, list, window, bounds)
    local excess = blocks.heightOf(list) - window.height
    self.most, self.page = excess > 0.5 and excess or 0, window.height
    self:follow(list)
    self:scrollBy(0)
    self:glide()
    if self.most > 0 then
        buttons.column, buttons.window = self, window
        self:drawThumb(window)
    end
    local top = window.y + window.height + self.offset
    for _, block in ipairs(list) do
        local area = ui.area(window.x, top - block.height, window.width, block.height)
        local sticksOut = bounds and (area.y < bounds.y or top > bounds.y + bounds.height)
        if ui.overlap(area, window) and not sticksOut then
            block.draw(area)
        end
        top = area.y - (block.gap or 0)
    end
    buttons.window = nil
end

return Column

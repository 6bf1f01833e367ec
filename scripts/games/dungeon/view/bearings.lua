-- A phone shows less than the hero sees, so a monster beyond it is shown small at the edge.
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

local bearings = {}

local SIZE = 30

---@param value number
---@param start number
---@param length number
---@return number value kept far enough inside for a marker
local function inside(value, start, length)
    return math.max(start + SIZE / 2, math.min(start + length - SIZE / 2, value))
end

---@param map MapView
---@param player Player
---@param clear Area the part of the map that shows
---@param corner? Area of that, at the left, which the HUD hides
function bearings.draw(map, player, clear, corner)
    for _, monster in ipairs(player:monstersInSight()) do
        local place = vec2(map:toScreen(monster:tile().x, monster:tile().y))
        local x, y = inside(place.x, clear.x, clear.width), inside(place.y, clear.y, clear.height)
        local isCovered = corner and ui.contains(corner, vec2(x, y))
        if corner and isCovered then
            x = corner.x + corner.width + SIZE / 2
        end
        if isCovered or not ui.contains(clear, place) then
            local area = ui.area(x - SIZE / 2, y - SIZE / 2, SIZE, SIZE)
            ui.panel(area, ui.colors.solid, ui.colors.loud)
            sprites.draw(sprites.ofEntity(monster), x, y, SIZE - 6)
        end
    end
end

return bearings

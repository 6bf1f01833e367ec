-- A phone shows less than the hero sees, so a monster beyond it is shown small at the edge.
local sprites = require("games.dungeon.view.sprites")
local ui = require("engine.ui.ui")

local bearings = {}

local SIZE = 30

---@param map MapView
---@param player Player
---@param clear Area the part of the map that nothing hides
function bearings.draw(map, player, clear)
    for _, monster in ipairs(player:monstersInSight()) do
        local place = vec2(map:toScreen(monster:tile().x, monster:tile().y))
        if not ui.contains(clear, place) then
            local x =
                math.max(clear.x + SIZE / 2, math.min(clear.x + clear.width - SIZE / 2, place.x))
            local y =
                math.max(clear.y + SIZE / 2, math.min(clear.y + clear.height - SIZE / 2, place.y))
            ui.panel(
                ui.area(x - SIZE / 2, y - SIZE / 2, SIZE, SIZE),
                ui.colors.solid,
                ui.colors.loud
            )
            sprites.draw(sprites.ofEntity(monster), x, y, SIZE - 6)
        end
    end
end

return bearings

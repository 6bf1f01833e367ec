-- Draws what an aimed command would do.
local sprites = require("games.dungeon.view.sprites")

local previews = {}

local HIT, HIT_EDGE = color(255, 150, 40, 60), color(255, 196, 90, 230)
local GHOST, MOVED_MARK = color(200, 226, 255, 150), color(255, 255, 255, 120)

---@param map MapView
---@param tile Tile
local function drawHit(map, tile)
    local x, y = map:toScreen(tile.x - 0.5, tile.y - 0.5)
    fill(HIT)
    stroke(HIT_EDGE)
    strokeWidth(2)
    rect(x + 2, y + 2, map.cell - 4, map.cell - 4, 8)
    noStroke()
end

---@param map MapView
---@param from Tile
---@param to Tile
function previews.drawArrow(map, from, to)
    pushMatrix()
    translate(map:toScreen((from.x + to.x) / 2, (from.y + to.y) / 2))
    rotate(math.deg(math.atan(to.y - from.y, to.x - from.x)))
    sprites.draw("shove_arrow", 0, 0, map.cell * 0.55)
    popMatrix()
end

---Arrows along the way, a ghost where it stops, and a star where it crashes.
---@param map MapView
---@param preview Preview
---@param mover Entity
local function drawCourse(map, preview, mover)
    local here, at = mover.run.player:tile(), mover:tile()
    local last = preview.path[#preview.path]
    if last then
        local x, y = map:toScreen(last.x, last.y)
        tint(GHOST)
        sprites.draw(sprites.ofEntity(mover), x, y, map.cell)
    end
    noTint()
    local dx, dy = at.x - here.x, at.y - here.y
    for _, tile in ipairs(preview.path) do
        previews.drawArrow(map, at, tile)
        dx, dy, at = tile.x - at.x, tile.y - at.y, tile
    end
    if preview.obstacle and math.abs(dx) + math.abs(dy) == 1 then
        local x, y = map:toScreen(at.x + dx / 2, at.y + dy / 2)
        sprites.draw("blast", x, y, map.cell * 0.6)
    end
    if not last and here:directionTo(at) then
        previews.drawArrow(map, here, at)
    end
end

---@param map MapView
---@param preview Preview
function previews.draw(map, preview)
    for _, tile in ipairs(preview.hits) do
        drawHit(map, tile)
    end
    tint(MOVED_MARK)
    for _, tile in ipairs(preview.path[1] and preview.marks or {}) do
        local x, y = map:toScreen(tile.x, tile.y)
        sprites.draw("danger", x, y, map.cell * 0.8)
    end
    noTint()
    if preview.mover then
        drawCourse(map, preview, preview.mover)
    end
end

return previews

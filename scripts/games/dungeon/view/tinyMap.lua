-- The plan of all that Dot has seen. A level too large for its frame scrolls with her.
local graphics = require("engine.graphics")
local ui = require("engine.ui.ui")
local window = require("engine.window")

local tinyMap = {}

local LIT, REMEMBERED, WALL = color(214, 200, 226), color(112, 104, 146), color(26, 21, 38)
local DIM_LIT, DIM_REMEMBERED = color(136, 124, 164), color(84, 78, 116)
local PLAYER = color(255, 92, 170)
local MARGIN, SMALLEST_CELL, LARGEST_CELL = 8, 2, 34

---@class Plan
---@field origin vec2
---@field cell number
---@field frame Area

---@param level Dungeon
---@param frame Area
---@param cells Area the part of the level to fit in
---@param isDim? boolean so that pictures show up on it
---@return Plan
function tinyMap.drawPlan(level, frame, cells, isDim)
    local pixels = ui.scale * select(3, window.size())
    local wanted = math.min(frame.width / cells.width, frame.height / cells.height, LARGEST_CELL)
    local fitting = math.floor(wanted * pixels)
    local cell = math.max(fitting, SMALLEST_CELL) / pixels
    local here = level.run.player:tile()
    local middle = vec2(cells.x + cells.width / 2, cells.y + cells.height / 2)
    local focus = fitting >= SMALLEST_CELL and middle or vec2(here.x, here.y)
    local origin = vec2(frame.x + frame.width / 2, frame.y + frame.height / 2) - focus * cell
    graphics.drawPlan(level.world, frame, {
        x = origin.x,
        y = origin.y,
        cellSize = cell,
        lit = isDim and DIM_LIT or LIT,
        remembered = isDim and DIM_REMEMBERED or REMEMBERED,
        wall = WALL,
    })
    return { origin = origin, cell = cell, frame = frame }
end

---@param plan Plan
---@param tile Tile
---@return vec2? place nil when it is unseen or out of the frame
function tinyMap.placeOf(plan, tile)
    local place = plan.origin + vec2(tile.x + 0.5, tile.y + 0.5) * plan.cell
    return tile:isSeen() and ui.contains(plan.frame, place) and place or nil
end

---@param level Dungeon
---@param area Area
---@param ways Tile[]
function tinyMap.draw(level, area, ways)
    ui.panel(area)
    local margin = ui.isPhone and MARGIN / 2 or MARGIN
    local frame =
        ui.area(area.x + margin, area.y + margin, area.width - 2 * margin, area.height - 2 * margin)
    local plan = tinyMap.drawPlan(level, frame, ui.area(0, 0, level.world:size()))
    local player = tinyMap.placeOf(plan, level.run.player:tile())
    stroke(ui.colors.shadow)
    strokeWidth(1.5)
    fill(ui.colors.loud)
    for _, way in ipairs(ways) do
        local place = tinyMap.placeOf(plan, way)
        if place then
            rect(place.x - 4, place.y - 4, 8, 8)
        end
    end
    if player then
        fill(PLAYER)
        ellipse(player.x, player.y, 10)
    end
    noStroke()
end

return tinyMap

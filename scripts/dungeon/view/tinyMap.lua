-- The tiny map: all that Dot has seen. A level too large for it scrolls with her.
local graphics = require("engine.graphics")
local ui = require("interface.ui")
local window = require("engine.window")

local LIT, REMEMBERED, WALL = color(214, 200, 226), color(112, 104, 146), color(26, 21, 38)
local PLAYER = color(255, 92, 170)
local MARGIN, SMALLEST_CELL = 8, 2

---@param level Dungeon
---@param area Area
return function(level, area)
    ui.panel(area)
    local frame =
        ui.area(area.x + MARGIN, area.y + MARGIN, area.width - 2 * MARGIN, area.height - 2 * MARGIN)
    local pixels = ui.scale * select(3, window.size())
    local width, height = level.world:size()
    local fitting = math.floor(math.min(frame.width / width, frame.height / height) * pixels)
    local cell = math.max(fitting, SMALLEST_CELL) / pixels
    local here = level.run.player:tile()
    local focus = fitting >= SMALLEST_CELL and vec2(width, height) / 2 or vec2(here.x, here.y)
    local origin = vec2(frame.x + frame.width / 2, frame.y + frame.height / 2) - focus * cell
    local plan = {
        x = origin.x,
        y = origin.y,
        cellSize = cell,
        lit = LIT,
        remembered = REMEMBERED,
        wall = WALL,
    }
    graphics.drawPlan(level.world, frame, plan)

    ---@param tile Tile
    ---@return vec2? place nil when it is unseen or out of the frame
    local function placeOf(tile)
        local place = origin + vec2(tile.x + 0.5, tile.y + 0.5) * cell
        return tile:isSeen() and ui.contains(frame, place) and place or nil
    end

    local exit, player = placeOf(level.exit), placeOf(here)
    stroke(ui.colors.shadow)
    strokeWidth(1.5)
    if exit then
        fill(ui.colors.loud)
        rect(exit.x - 5, exit.y - 5, 10, 10)
    end
    if player then
        fill(PLAYER)
        ellipse(player.x, player.y, 10)
    end
    noStroke()
end

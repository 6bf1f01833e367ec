-- Draws whole levels side by side, for `map --png`.
local describe = require("games.dungeon.view.describe")
local graphics = require("engine.graphics")
local sprites = require("games.dungeon.view.sprites")
local window = require("engine.window")

local LARGEST_CELL, SHEET_SIDE, CAPTION, GAP = 24, 4096, 26, 12
local LIGHT = color(255)

---@param level Dungeon
---@param origin vec2
---@param cell integer
local function drawLevel(level, origin, cell)
    level:reveal()
    local view = { x = origin.x, y = origin.y, cellSize = cell, lightX = 0, lightY = 0 }
    view.near, view.far, view.remembered = LIGHT, LIGHT, LIGHT
    graphics.drawTiles(level.world, sprites.tilesetOf(level), view)

    local function put(id, x, y)
        sprites.draw(id, origin.x + (x + 0.5) * cell, origin.y + (y + 0.5) * cell, cell)
    end
    for _, passage in ipairs(level:passages()) do
        local id = sprites.ofPassage(passage)
        if id then
            put(id, (passage.from.x + passage.to.x) / 2, (passage.from.y + passage.to.y) / 2)
        end
    end
    local entities = level:entities()
    table.sort(entities, function(a, b)
        return describe.layer(a) < describe.layer(b)
    end)
    for _, entity in ipairs(entities) do
        put(sprites.ofEntity(entity), entity:tile().x, entity:tile().y)
    end
end

---@param levels Dungeon[]
---@param path string
---@return boolean? saved
---@return string? reason
return function(levels, path)
    local width, height = 1, 1
    for _, level in ipairs(levels) do
        local levelWidth, levelHeight = level.world:size()
        width, height = math.max(width, levelWidth), math.max(height, levelHeight)
    end
    local columns = math.ceil(math.sqrt(#levels))
    local rows = math.ceil(#levels / columns)
    local cell =
        math.min(LARGEST_CELL, (SHEET_SIDE // columns - CAPTION - GAP) // math.max(width, height))
    if cell < 1 then
        return nil, path .. ": these levels do not fit on one sheet; ask for fewer seeds"
    end
    local slotWidth, slotHeight = math.max(width * cell, 260) + GAP, height * cell + CAPTION + GAP
    assert(window.openHeadless(columns * slotWidth, rows * slotHeight))
    background(10, 8, 16)
    for index, level in ipairs(levels) do
        local corner = vec2(
            (index - 1) % columns * slotWidth,
            (rows - 1 - (index - 1) // columns) * slotHeight
        )
        drawLevel(level, corner + vec2(GAP, GAP) / 2, cell)
        fill(240)
        local caption = ("seed %d, depth %d, %s"):format(level.run.seed, level.depth, level.layout)
        text(caption, corner.x + slotWidth / 2, corner.y + slotHeight - CAPTION / 2 - 2)
    end
    return window.saveScreenshot(path)
end

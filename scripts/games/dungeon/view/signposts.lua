-- Draws where each way on leads, beside it.
local describe = require("games.dungeon.view.describe")
local lists = require("engine.base.lists")
local ui = require("engine.ui.ui")

local signposts = {}

local REGION = { size = 12, font = "bold", color = ui.colors.loud, align = CENTER, hangs = true }
local PROMISE = { size = 12, align = CENTER, hangs = true, wrap = 150 }
-- In the order that they are tried.
local SIDES = { vec2(0, 1), vec2(0, -1), vec2(1, 0), vec2(-1, 0) }

---@param middle vec2
---@param size vec2
---@return Area
local function areaAround(middle, size)
    return ui.area(middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y)
end

---@param middle vec2 the way's
---@param cell number
---@param size vec2
---@param taken Area[]
---@return Area area on the side where it hides least
local function findRoom(middle, cell, size, taken)
    local areas = lists.map(SIDES, function(side)
        local offset = vec2(side.x * (cell + size.x), side.y * (cell + size.y)) / 2
        local area = areaAround(middle + offset, size)
        if side.x == 0 and middle.x > 0 and middle.x < ui.width then -- it can slide into view
            area.x = math.max(0, math.min(area.x, ui.width - size.x))
        end
        return area
    end)
    return assert(lists.least(areas, function(area)
        local isCut = area.x < 0 or area.x + area.width > ui.width
        local hidden = lists.filter(taken, function(other)
            return ui.overlap(area, other)
        end)
        return #hidden + (isCut and 1.5 or 0)
    end))
end

---@param entities Entity[] those that are drawn
---@param cell number the size that they are drawn at
---@param placeOf fun(tile: Tile): vec2? the middle of a cell
function signposts.draw(entities, cell, placeOf)
    local ways, taken = {}, {}
    for _, entity in ipairs(entities) do
        local place = (entity.destination or entity.sheet) and placeOf(entity:tile())
        -- A sign that touched another way would seem to be that one's.
        local berth = entity.destination and 1.2 or 0.9
        taken[#taken + 1] = place and areaAround(place, vec2(cell, cell) * berth) or nil
        ways[#ways + 1] = place and entity.destination and entity or nil
    end
    for _, way in ipairs(ways) do
        local region, promise = describe.destination(way)
        local width, height = ui.measure(region or "", REGION)
        local lower = promise and vec2(ui.measure(promise, PROMISE)) or vec2(0, 0)
        local size = vec2(math.max(width, lower.x) + 12, height + lower.y + 4)
        local area = findRoom(assert(placeOf(way:tile())), cell, size, taken)
        local x, top = area.x + size.x / 2, area.y + size.y - 2
        table.insert(taken, area)
        fill(ui.colors.veil)
        rect(area.x, area.y, area.width, area.height, 6)
        ui.label(region or "", x, top, REGION)
        ui.label(promise or "", x, top - height, PROMISE)
    end
end

return signposts

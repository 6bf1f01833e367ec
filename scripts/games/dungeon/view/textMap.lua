-- A level as text. Each cell is followed by a column for its east edge. A row for south edges
-- appears only where one of them has a thin wall or a door.
local describe = require("games.dungeon.view.describe")
local lists = require("engine.base.lists")

local textMap = { DANGER = "X" }

---@class TextWindow
---@field left integer
---@field right integer
---@field bottom integer
---@field top integer
---@field shows fun(tile: Tile): boolean
---@field showsAll? boolean
---@field threatened? table<Tile, true>

---@param definition table an entity's or an element's
---@return string
function textMap.glyphOfKind(definition)
    return definition.glyph or definition.name:match(utf8.charpattern) or "?"
end

---@param entity Entity
---@return string
function textMap.glyphOf(entity)
    return entity.glyph or textMap.glyphOfKind(entity:definition())
end

---@param tile Tile
---@param window TextWindow
---@return string
local function cellSymbol(tile, window)
    if not window.shows(tile) then
        return " "
    elseif not tile:isFloor() then
        return "#"
    end
    local entity = describe.shownOn(tile, window.showsAll)[1]
    if window.threatened and window.threatened[tile] and not (entity and entity.sheet) then
        return textMap.DANGER
    end
    local element = describe.elementsOn(tile, window.showsAll)[1]
    if element and (not entity or element.hazard and describe.layer(entity) == 1) then
        return textMap.glyphOfKind(element)
    end
    return entity and textMap.glyphOf(entity) or "."
end

---@param a Tile
---@param b Tile
---@param wall string
---@param window TextWindow
---@return string
local function edgeSymbol(a, b, wall, window)
    if not (a:isFloor() or b:isFloor()) then
        return window.shows(a) and window.shows(b) and "#" or " "
    elseif not (a:isFloor() and b:isFloor() and (window.shows(a) or window.shows(b))) then
        return " "
    end
    local connection = window.showsAll and a:connectionTo(b) or a.level:shownConnection(a, b)
    if connection:isHidden() then
        return window.showsAll and connection.glyph and "S" or wall
    end
    return connection.glyph or " "
end

---@param level Dungeon
---@param window TextWindow
---@return string
local function render(level, window)
    local lines = {}
    for y = window.top, window.bottom, -1 do
        local cells, edges = {}, {}
        for x = window.left, window.right do
            local tile = level:tile(x, y)
            cells[#cells + 1] = cellSymbol(tile, window)
                .. edgeSymbol(tile, tile:neighbor("east"), "|", window)
            edges[#edges + 1] = edgeSymbol(tile, tile:neighbor("south"), "-", window) .. " "
        end
        local edgeLine = table.concat(edges)
        lines[#lines + 1] = table.concat(cells):match(".*%S")
        lines[#lines + 1] = edgeLine:find("[^# ]") and edgeLine:match(".*%S") or nil
    end
    return table.concat(lines, "\n")
end

---@param tile Tile
---@return boolean
local function isSeen(tile)
    return tile:isSeen()
end

---What Dot sees and remembers, within so many cells of her.
---@param level Dungeon
---@param across integer
---@param along integer
---@return string
function textMap.around(level, across, along)
    local here, width, height = level.run.player:tile(), level.world:size()
    return render(level, {
        left = math.max(-1, here.x - across),
        right = math.min(width, here.x + across),
        bottom = math.max(-1, here.y - along),
        top = math.min(height, here.y + along),
        shows = isSeen,
        threatened = describe.threatened(level.run),
    })
end

---@param tile Tile
---@return boolean
local function isNearFloor(tile)
    return lists.find({ -1, 0, 1 }, function(dx)
        return tile:offset(dx, -1):isFloor()
            or tile:offset(dx, 0):isFloor()
            or tile:offset(dx, 1):isFloor()
    end) ~= nil
end

---Everything, secrets included.
---@param level Dungeon
---@return string
function textMap.whole(level)
    local width, height = level.world:size()
    local window = {
        left = 0,
        right = width - 1,
        bottom = 0,
        top = height - 1,
        shows = isNearFloor,
        showsAll = true,
    }
    return render(level, window)
end

return textMap

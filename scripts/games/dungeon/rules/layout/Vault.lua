local characters = require("engine.base.characters")
local facade = require("engine.mods.facade")
local frozen = require("engine.base.frozen")
local lists = require("engine.base.lists")
local registry = require("games.dungeon.rules.registry")
local scope = require("engine.mods.scope")
local texts = require("engine.base.texts")

---A room drawn as text, with a legend for what stands in it.
---@class Vault
---@field private entry Entry
---@field private rows string[] north first
---@field private width integer
---@overload fun(entry: Entry): Vault
local Vault = class()

-- Rock kept clear all round, so that it is reached by a path.
local MARGIN = 1

---Blank lines, trailing spaces and the indentation that all rows share do not count.
---@param map string
---@return string[]
local function rowsOf(map)
    local rows, indent = {}, math.maxinteger
    for _, line in ipairs(texts.lines(map)) do
        if line:find("%S") then
            rows[#rows + 1] = line:match(".*%S")
            indent = math.min(indent, #line:match("^%s*"))
        end
    end
    return lists.map(rows, function(row)
        return row:sub(indent + 1)
    end)
end

function Vault:init(entry)
    self.entry, self.rows, self.width = entry, rowsOf(entry.value.map), 0
    for _, row in ipairs(self.rows) do
        self.width = math.max(self.width, utf8.len(row) or #row)
    end
end

---@private
---@return { symbol: string, x: integer, y: integer }[] markers everything but rock and bare floor
function Vault:markers()
    return lists.filter(texts.cells(self.rows), function(cell)
        return cell.symbol:find("[^#. ]")
    end)
end

---@private
---@param symbol string
---@return any name of its kind
---@return table fields
---@return boolean? isElement even if an entity has that name too
function Vault:meaningOf(symbol)
    local meaning = frozen.thaw(self.entry.value.legend[symbol])
    if type(meaning) ~= "table" then
        return meaning, {}
    elseif meaning[1] == nil and meaning.element then
        return meaning.element, meaning, true
    end
    return table.remove(meaning, 1), meaning
end

---@private
---@param name any
---@param isElement? boolean
---@return Entry?
function Vault:kindNamed(name, isElement)
    local mod = (self.entry.origins.legend or self.entry).mod
    return not isElement and registry:resolve("entity", name, mod)
        or registry:resolve("element", name, mod)
end

---@return { message: string, word: any }[]
function Vault:complaints()
    local complaints, met = {}, {}
    for _, marker in ipairs(self:markers()) do
        local symbol = marker.symbol
        local name, _, isElement = self:meaningOf(symbol)
        if not met[symbol] and not name then
            local what = symbol == "\t" and "a tab is in the map; use spaces"
                or characters.describe(symbol) .. " is not in the legend"
            table.insert(complaints, { message = what, word = "map" })
        elseif not met[symbol] and not self:kindNamed(name, isElement) then
            local message = registry:unknown(isElement and "element" or "entity", name)
            table.insert(complaints, { message = message, word = name })
        end
        met[symbol] = true
    end
    if not table.concat(self.rows):find("[^# ]") then
        table.insert(complaints, { message = "the map has no floor", word = "map" })
    end
    return complaints
end

---@private
---@param maker RoomMaker
---@return Cell? corner
function Vault:findSpace(maker)
    local width, height = self:size()
    local columns, rows = maker.width - width + 1, maker.height - height + 1
    if columns < 1 or rows < 1 then
        return nil
    end
    local start = maker.level.random:between(0, columns * rows - 1)
    for offset = 0, columns * rows - 1 do
        local place = (start + offset) % (columns * rows)
        if maker:isRock(place % columns, place // columns, width, height) then
            return { place % columns + MARGIN, place // columns + MARGIN }
        end
    end
end

---@return integer width
---@return integer height with the rock round it
function Vault:size()
    return self.width + 2 * MARGIN, #self.rows + 2 * MARGIN
end

---@param maker RoomMaker
---@return Cell corner at the map's east edge, in the half that the first room is not in
function Vault:farCorner(maker)
    local isNorth = 2 * maker.level.rooms[1]:center().y < maker.height
    local y = isNorth and maker.height - #self.rows - MARGIN or MARGIN
    return { maker.width - self.width - MARGIN, y }
end

---@param maker RoomMaker
---@param site? Cell its lower left corner; by default, anywhere that there is rock to spare
---@return boolean placed false if it is faulty, or there is no space for it
function Vault:place(maker, site)
    local corner = #self:complaints() == 0 and (site or self:findSpace(maker))
    if not corner then
        return false
    end
    local level, placed = maker.level, {}
    maker:drawn(corner[1], corner[2], self.rows, self.entry.id).isVault = true
    for _, marker in ipairs(self:markers()) do
        local name, fields, isElement = self:meaningOf(marker.symbol)
        local tile = level:tile(corner[1] + marker.x, corner[2] + marker.y)
        local origin = self.entry.origins.legend or self.entry
        if isElement then
            scope.within(origin, tile.pour, tile, name, fields.amount)
        else
            placed[marker.symbol] =
                facade.show(scope.within(origin, level.lay, level, name, tile, fields))
        end
    end
    if self.entry.value.furnish then
        self.entry.value.furnish(placed, level, level.random)
    end
    return true
end

return Vault

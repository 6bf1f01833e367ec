local Legend = require("games.dungeon.rules.layout.Legend")
local characters = require("engine.base.characters")
local lists = require("engine.base.lists")
local texts = require("engine.base.texts")

---A room drawn as text, with a legend for what stands in it.
---@class Vault
---@field private entry Entry
---@field private legend Legend
---@field private rows string[] north first
---@field private width integer
---@overload fun(entry: Entry): Vault
local Vault = class()

-- Rock kept clear all round, so that it is reached by a path.
local MARGIN = 1

---Blank lines, trailing spaces and the indentation that all rows share do not count.
---@param map string
---@return string[]
function Vault.rowsOf(map)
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
    self.entry, self.legend = entry, Legend(entry)
    self.rows, self.width = Vault.rowsOf(entry.value.map), 0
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

---@param symbol string
---@return string complaint
function Vault.strayed(symbol)
    return symbol == "\t" and "a tab is in the map; use spaces"
        or characters.describe(symbol) .. " is not in the legend"
end

---@return { message: string, word: any }[]
function Vault:complaints()
    local complaints, met = {}, {}
    for _, marker in ipairs(self:markers()) do
        local symbol = marker.symbol
        local meaning = self.legend:meaningOf(symbol)
        if not met[symbol] and not meaning then
            table.insert(complaints, { message = Vault.strayed(symbol), word = "map" })
        elseif not met[symbol] and meaning and not self.legend:entryOf(meaning) then
            table.insert(complaints, { message = Legend.unknown(meaning), word = meaning.name })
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
        local tile = level:tile(corner[1] + marker.x, corner[2] + marker.y)
        placed[marker.symbol] = self.legend:lay(tile, assert(self.legend:meaningOf(marker.symbol)))
    end
    if self.entry.value.furnish then
        self.entry.value.furnish(placed, level, level.random)
    end
    return true
end

return Vault

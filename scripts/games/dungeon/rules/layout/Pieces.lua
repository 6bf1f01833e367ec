local lists = require("engine.base.lists")
local travel = require("games.dungeon.rules.travel")

---@class Border
---@field from Tile
---@field to Tile
---@field pieces [integer, integer]

---The level's floor, cut into the pieces of its rooms. A room such as the path room can be in
---several, and being one room does not connect them.
---@class Pieces
---@field floor Tile[]
---@field borders Border[] every edge at which two pieces touch
---@field private regions Regions
---@overload fun(level: Dungeon, ignored?: string): Pieces
local Pieces = class()

---@param level Dungeon
---@param ignored? string the name of a room to leave out
function Pieces:init(level, ignored)
    local function counts(tile)
        return tile:room().name ~= ignored
    end
    self.regions = level.world:regions({ who = travel.who.inside })
    self.floor, self.borders = lists.filter(level:floor(), counts), {}
    for _, tile in ipairs(self.floor) do
        self:noteBorder(tile, 1, 0)
        self:noteBorder(tile, 0, 1)
    end
    self.borders = lists.filter(self.borders, function(border)
        return counts(border.to)
    end)
end

---@param tile Tile
---@return integer
function Pieces:of(tile)
    return self.regions:label(tile.x, tile.y) --[[@as integer]]
end

---@private
---@param tile Tile
---@param dx integer
---@param dy integer
function Pieces:noteBorder(tile, dx, dy)
    local here, there = self:of(tile), self.regions:label(tile.x + dx, tile.y + dy)
    if there and there ~= here then
        table.insert(
            self.borders,
            { from = tile, to = tile:offset(dx, dy), pieces = { here, there } }
        )
    end
end

return Pieces

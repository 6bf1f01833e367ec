local Direction = require("games.dungeon.rules.Direction")
local Room = require("games.dungeon.rules.Room")
local texts = require("engine.base.texts")

---@alias Cell [integer, integer]

---Carves rooms out of rock. A room takes only cells that are on the map and still rock, and
---one that would get none is not made.
---@class RoomMaker
---@field level Dungeon
---@field width integer
---@field height integer
---@overload fun(level: Dungeon): RoomMaker
local RoomMaker = class()

function RoomMaker:init(level)
    self.level = level
    self.width, self.height = level.world:size()
end

---@param x integer
---@param y integer
---@param width? integer
---@param height? integer
---@return boolean free whether that cell, or rectangle, is all on the map and all rock
function RoomMaker:isRock(x, y, width, height)
    local right, top = x + (width or 1) - 1, y + (height or 1) - 1
    if x < 0 or y < 0 or right >= self.width or top >= self.height then
        return false
    end
    local world = self.level.world
    for row = y, top do
        for column = x, right do
            if world:room(column, row) ~= 0 then
                return false
            end
        end
    end
    return true
end

---@param cells Cell[]
---@param name? string
---@return Room?
function RoomMaker:cells(cells, name)
    local room
    for _, cell in ipairs(cells) do
        if self:isRock(cell[1], cell[2]) then
            room = room or Room(self.level, name or "room")
            room:claim(cell[1], cell[2])
        end
    end
    return room
end

---@param x integer
---@param y integer the lower left cell
---@param width integer
---@param height integer
---@param name? string
---@return Room?
function RoomMaker:rectangle(x, y, width, height, name)
    local cells = {}
    for row = math.max(y, 0), math.min(y + height, self.height) - 1 do
        for column = math.max(x, 0), math.min(x + width, self.width) - 1 do
            cells[#cells + 1] = { column, row }
        end
    end
    return self:cells(cells, name or "hall")
end

---@param x integer
---@param y integer the middle cell
---@param radius integer
---@param name? string
---@return Room?
function RoomMaker:round(x, y, radius, name)
    local cells = {}
    for dy = -radius, radius do
        for dx = -radius, radius do
            if dx * dx + dy * dy <= radius * (radius + 1) then
                cells[#cells + 1] = { x + dx, y + dy }
            end
        end
    end
    return self:cells(cells, name or "round room")
end

---Grows from an origin to `size` cells, or until it has no room to grow. It keeps off the
---map's border, so that it always has walls.
---@param x integer
---@param y integer
---@param size integer
---@param name? string
---@return Room?
function RoomMaker:cave(x, y, size, name)
    local room = size > 0 and self:cells({ { x, y } }, name or "cave") or nil
    -- A cell is listed once for each neighbor taken, so hollows fill sooner than spurs grow.
    local fringe = {}
    while room and room.size < size do
        for _, direction in ipairs(Direction) do
            fringe[#fringe + 1] = { x + direction.dx, y + direction.dy }
        end
        repeat
            if #fringe == 0 then
                return room
            end
            local index = self.level.random:between(1, #fringe)
            x, y = table.unpack(fringe[index])
            fringe[index] = fringe[#fringe]
            fringe[#fringe] = nil
        until x > 0 and y > 0 and x < self.width - 1 and y < self.height - 1 and self:isRock(x, y)
        room:claim(x, y)
    end
    return room
end

---A room drawn as text, north at the top. '#' and spaces are rock; anything else is floor.
---@param x integer
---@param y integer the lower left cell
---@param rows string[]
---@param name? string
---@return Room?
function RoomMaker:drawn(x, y, rows, name)
    local cells = {}
    for _, cell in ipairs(texts.cells(rows)) do
        if not cell.symbol:find("[#%s]") then
            cells[#cells + 1] = { x + cell.x, y + cell.y }
        end
    end
    return self:cells(cells, name or "room")
end

return RoomMaker

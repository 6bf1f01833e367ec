---@meta _

---@alias Cell [integer, integer]

---What a [layout](reference.md#layout) carves rooms with. A room takes only cells that are on the
---map and still rock. Each method that makes one returns nil if no cell was free.
---
---```lua
---dungeon.register.layout("keep", {
---    name = "The Keep",
---    build = function(maker)
---        maker:rectangle(10, 10, 5, 5, "tower")
---        maker:rectangle(5, 5, 15, 15, "yard") -- it goes round the tower
---    end,
---})
---
----- In a test:
---local rooms = Scenario({ layout = "keep" }).level.rooms
---assert(rooms[2].name == "yard" and rooms[2].size == 15 * 15 - 5 * 5)
---```
---@class RoomMaker
---@field width integer # The level's, in cells.
---@field height integer # Likewise.
local maker = {}

---Makes a rectangular room.
---@param x integer # The column of its lower left cell.
---@param y integer # That cell's row.
---@param width integer # In cells.
---@param height integer # In cells.
---@param name? string # `hall` by default.
---@return Room?
function maker:rectangle(x, y, width, height, name) end

---Makes a round room.
---@param x integer # The column of its middle cell.
---@param y integer # That cell's row.
---@param radius integer # In cells, not counting the middle.
---@param name? string # `round room` by default.
---@return Room?
function maker:round(x, y, radius, name) end

---Grows a room at random from one cell. It keeps off the map's border.
---@param x integer # The column of that cell, which must be rock.
---@param y integer # Its row.
---@param size integer # How many cells it grows to, if it has room.
---@param name? string # `cave` by default.
---@return Room?
function maker:cave(x, y, size, name) end

---Makes a room from rows of text.
---@param x integer # The column of the picture's lower left cell.
---@param y integer # That cell's row.
---@param rows string[] # North first. `#` and spaces are rock, and anything else is floor.
---@param name? string # `room` by default.
---@return Room?
function maker:drawn(x, y, rows, name) end

---Makes a room of any cells.
---@param list Cell[] # Pairs such as `{ x, y }`.
---@param name? string # `room` by default.
---@return Room?
function maker:cells(list, name) end

---Whether all of a cell or a rectangle is on the map and still rock.
---@param x integer # The column of its lower left cell.
---@param y integer # That cell's row.
---@param width? integer # 1 by default.
---@param height? integer # 1 by default.
---@return boolean
function maker:isRock(x, y, width, height) end

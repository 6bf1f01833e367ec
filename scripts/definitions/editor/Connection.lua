---@meta _

---What lies between two neighbouring tiles. Make a kind of your own with
---`class(dungeon.Connection)`. An instance's fields are state.
---@class Connection
---@field id string # Its kind's full name.
---@field from Tile # The side that it was placed from.
---@field to Tile # The other side.
---@field name string # What the player reads.
---@field description string # Likewise.
---@field glyph string|false # One character for text mode.
---@field needs string|false # The item that opens it.
---@field spends boolean # Whether that item is used up.
---@field oneWay boolean # Whether it leads only from `from` to `to`.
---@field isOpen? boolean # Of the shipped doors.
---@field isFound? boolean # Of a secret door.
---@field isSelfContained boolean # (API 2) Its answers change only when one of its fields is set.
---@field [string] any
local connection = {}

---If you give your own, call the base's.
---@param from Tile # The side that it is placed from.
---@param to Tile # The other side.
function connection:init(from, to) end

---Whether someone could cross. Routes are planned by this, so it must change nothing.
---@param mover Mover|Creature # For planning, a monster is a stand-in.
---@param from Tile # The side that it is on.
---@return boolean
---@return string? # Why not.
function connection:allows(mover, from) end

---The real attempt to cross. By default it asks `allows`.
---@param mover Creature # Who tries.
---@param from Tile # The side that it is on.
---@param random Random # The run's dice.
---@return boolean
---@return string? # Why not.
function connection:cross(mover, from, random) end

---Whether light passes.
---@return boolean
function connection:isClear() end

---Whether it looks like a wall.
---@return boolean
function connection:isHidden() end

---The name of its sprite.
---@return string?
function connection:sprite() end

---Adds `_h` or `_v` to a sprite's name, to suit the wall.
---@param stem string # The rest of the name.
---@return string
function connection:facing(stem) end

---Opens one of the shipped doors.
function connection:open() end

---(API 2) Shuts one of the shipped doors.
function connection:shut() end

---All that a connection may ask of whoever would cross it.
---@class Mover
---@field is fun(self: Mover, kindOrTag: string): boolean
---@field opensDoors fun(self: Mover): boolean
---@field carries fun(self: Mover, kind: string): boolean
---@field wears fun(self: Mover, kind: string): boolean

---@meta _

---A level.
---@class Dungeon
---@field run GameRunner # The run.
---@field depth integer # From 1.
---@field rooms Room[] # In the order that they were made. The hero starts in the first.
---@field start Tile # Where she comes in.
---@field exit Tile # Where the way down is.
---@field random Random # The level's own dice, with which it is made.
---@field [string] any
local level = {}

---The tile of a cell. There is always one, even for rock or off the map.
---@param x integer # From 0 in the west.
---@param y integer # From 0 in the south.
---@return Tile
function level:tile(x, y) end

---All the floor, room by room.
---@return Tile[]
function level:floor() end

---The definition of its [layout](reference.md#layout).
---@return Registered
function level:definition() end

---(API 2) The definition of its [place](reference.md#place).
---@return Registered
function level:place() end

---(API 2) The depth whose monsters and treasure it has.
---@return integer
function level:danger() end

---(API 2) The words for a way from this level: the region that it leads to, and what that promises.
---@param destination Destination|string # Or the name of a place.
---@return string
function level:label(destination) end

---Makes an entity. It does not ask whether the tile is free.
---
---```lua
---local scenario = Scenario("@.")
---scenario.level:spawn("gold", scenario.level:tile(1, 0), { amount = 12 })
---scenario:play("east")
---assert(scenario.player.gold == 12)
---```
---@param kind string # A monster, item, thing or terrain.
---@param tile Tile # Floor of the level that the hero is on.
---@param fields? table # To set on it: the game's, or your own.
---@return Entity
function level:spawn(kind, tile, fields) end

---Its entities, oldest first. The hero is one of them.
---@param kindOrTag? string # Only those that [are](#entityis) this.
---@return Entity[]
function level:entities(kindOrTag) end

---Places a [connection](reference.md#connection), in place of any that was there. To bar a passage
---safely, see `scripts/examples/plate`: replace an `open` one, at a furnisher order from 21 to 59.
---@param from Tile # Floor.
---@param to Tile # Floor beside it.
---@param kind string # Such as `door`.
---@return Connection
function level:connect(from, to, kind) end

---Every connection that has been placed, south to north.
---@return Connection[]
function level:passages() end

---The connection that has been placed between two tiles, from either side.
---@param a Tile # One of them.
---@param b Tile # Its neighbour.
---@return Connection? # Nil at a plain wall, and in the open within a room.
function level:passageBetween(a, b) end

---The full name of the item that a passage `needs`.
---@param passage Connection # Such as a locked door.
---@return string?
function level:itemFor(passage) end

---Measures the walking distances to a tile.
---@param goal Tile # Where every walk ends.
---@return Reach
function level:reach(goal) end

---Whether someone who opens doors, but has no keys, can walk from one tile to another.
---@param from Tile # Where the walk starts.
---@param to Tile # Where it ends.
---@return boolean
function level:hasRoute(from, to) end

---The nearest tile, by walking, with no creature or obstacle.
---@param tile Tile # It is given back if it is free, or if no tile is.
---@return Tile
function level:freeTileNear(tile) end

---Shows the hero the whole level.
function level:reveal() end

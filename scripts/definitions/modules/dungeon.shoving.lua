---@meta dungeon.shoving

---`local shoving = require("dungeon.shoving")`
---
---What the hero and monsters alike can do to another's place in the world.
---@class Shoving
local shoving = {}

---[Knocks](#entityknock) something straight away from the shover, with a line in the log.
---@param by Entity # The shover.
---@param target Entity # In its row or column.
---@return boolean # Whether it could be shoved.
function shoving.shove(by, target) end

---Drags something along their row or column, until it is beside the puller or meets something.
---@param by Entity # The puller.
---@param target Entity # In its row or column.
function shoving.pull(by, target) end

---Has two creatures take each other's places. The ground there acts on each.
---@param first Creature # It moves first.
---@param second Creature # At any range from it.
---@return boolean # False, and neither moves, if either cannot be moved.
function shoving.swap(first, second) end

---Opens the thin wall between two tiles, if there is one. It does not dig through rock.
---
---```lua
---local level = Scenario("@2#").level
---assert(shoving.breakWall(level:tile(0, 0), level:tile(1, 0)))
---assert(not shoving.breakWall(level:tile(1, 0), level:tile(2, 0)))
---```
---@param from Tile # Floor.
---@param to Tile # Its neighbour.
---@return boolean # Whether there was one.
function shoving.breakWall(from, to) end

return shoving

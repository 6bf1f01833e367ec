---@meta _

---Walking distances to one tile, for someone who opens doors but has no keys. It is a measurement
---of the level as it was, and cannot be kept in state.
---
---```lua
---local level = Scenario([[
---    .#.#.
---    .@.#.
---]]).level
---local reach = level:reach(level:tile(0, 1))
---assert(reach:steps(level:tile(2, 1)) == 4)
---assert(reach:steps(level:tile(4, 1)) == nil)
---assert(#reach:tiles(1) == 2) -- the goal is one of them
---```
---@class Reach
local reach = {}

---How far a tile is.
---@param tile Tile # Where the walk starts.
---@return integer? # Nil if there is no way.
function reach:steps(tile) end

---Every tile with a way there, room by room.
---@param mostSteps? integer # Only those whose way is no longer than this.
---@return Tile[]
function reach:tiles(mostSteps) end

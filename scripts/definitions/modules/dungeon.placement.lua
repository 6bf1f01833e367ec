---@meta _

---`local placement = dungeon.placement`
---
---Where furniture can go without cutting a level in two.
---@class Placement
local placement = {}

---Whether an obstacle on a tile would cut nothing off. The tile must be empty, not the level's
---start, in no doorway and beside no other obstacle, and there must be a way round it.
---
---```lua
---local level = Scenario([[
---    ...###
---    ......
---    ..@###
---]]).level
---assert(dungeon.placement.canBlock(level:tile(0, 0)))
---assert(not dungeon.placement.canBlock(level:tile(4, 1)))
---```
---@param tile Tile # Where the obstacle would stand.
---@return boolean
function placement.canBlock(tile) end

---Picks at random among the tiles that suit.
---@param tiles Tile[] # Those to try. The list is not changed.
---@param random Random # The dice to roll.
---@param suits fun(tile: Tile): any # Whether a tile will do; often `placement.canBlock`.
---@return Tile? # Nil if none suits.
function placement.pick(tiles, random, suits) end

---@meta dungeon.marks

---`local marks = require("dungeon.marks")`
---
---Marked attacks. A strategy returns [`tactics.windUp`](#tacticswindup) to mark cells, and once the
---monster has a `threat`, a move that takes the marks and strikes them. The shipped `skeleton.lua`
---shows one.
---
---```lua
---local hack = dungeon.Moves.custom("hack", function(monster)
---    marks.swing(monster, marks.take(monster, 2), "spark")
---end)
---tactics.strategy("hacking", function(monster)
---    if monster.threat then
---        return hack
---    elseif marks.isReady(monster, 1) then
---        return tactics.windUp(marks.shape(monster, { "x", "^" }), "{name} swings back!")
---    end
---    return tactics.pursue(monster)
---end)
---
----- In a test:
---local scenario = Scenario(".@s", { s = { "slime", strategy = "hacking" } })
---scenario:play("wait", "west")
---assert(scenario:get("s"):hasStatus("stunned"))
---```
---@class Marks
local marks = {}

---Whether a monster has rested since its last marked attack, and [sees](#tacticsseesplayer) the
---hero near enough.
---@param monster Monster # The attacker.
---@param reach integer # The greatest range.
---@return boolean
function marks.isReady(monster, reach) end

---The tiles of a picture, turned to face the hero. Up is away from the monster, and `x` is marked.
---It is placed by `^`, the monster, or by `@`, the hero, who is marked too. Only the tiles that are
---[in reach](#marksinreach) are given.
---
---```lua
---local scenario = Scenario([[
---    ...
---    s.@
---    ...
---]], { s = "slime" })
---local tiles = marks.shape(scenario:get("s"), { "xxx", ".^." })
---assert(#tiles == 3 and tiles[1] == scenario.level:tile(1, 2))
---```
---@param monster Monster # The attacker.
---@param rows string[] # The picture, top row first.
---@return Tile[]
function marks.shape(monster, rows) end

---Leaves out a monster's own tile, and those that are behind a wall or a shut door.
---@param monster Monster # The attacker.
---@param tiles Tile[] # What it would strike.
---@return Tile[]
function marks.inReach(monster, tiles) end

---Clears a monster's marks, for it to strike them.
---@param monster Monster # The attacker.
---@param rest integer # The turns for which it is then not ready.
---@return Tile[] # The marks, wherever a shove has put them.
function marks.take(monster, rest) end

---[Wounds](#tacticswound) everyone on some tiles but the attacker, and [jolts](#hazardsjolt) the
---things there.
---@param monster Monster # The attacker.
---@param tiles Tile[] # Where it strikes.
---@param force integer # The damage, before armour.
---@param type string # A [type of damage](#creature).
---@param sprite? string # Shown on each tile.
---@return Creature[] # Those who were there, and survive.
function marks.strike(monster, tiles, force, type, sprite) end

---Strikes a `blow` with half as much again as the monster's strength. If nobody is there, the
---monster loses a turn.
---@param monster Monster # The attacker.
---@param tiles Tile[] # Where it strikes.
---@param sprite string # Shown on each tile.
---@return Creature[] # Those who were there, and survive.
function marks.swing(monster, tiles, sprite) end

return marks

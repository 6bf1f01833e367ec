---@meta dungeon.hazards

---`local hazards = require("dungeon.hazards")`
---
---The dangers that one thing can set off in another.
---@class Hazards
local hazards = {}

---Pours fire, and sets alight whoever is there.
---@param tile Tile # Where the fire starts.
function hazards.ignite(tile) end

---Whether fire would catch on a tile: it has an element tagged `fuel`.
---@param tile Tile # Where to look.
---@return boolean
function hazards.isFuel(tile) end

---All that a fire would reach, as far as the hero knows.
---@param tiles Tile[] # Where it would start.
---@return Tile[]
function hazards.fireArea(tiles) end

---[Wounds](#tacticswound) everyone on some tiles, and sets off the kegs, barrels and fuel there.
---The force is 8, and 2 more for each depth.
---@param tiles Tile[] # At least one. The noise comes from the first.
---@param cause string # Words, such as "the blast".
---@param source? Entity # Who did it.
function hazards.explode(tiles, cause, source) end

---Starts a keg's fuse, which burns for three turns. It does nothing to one that is lit.
---@param keg Entity # A `powder_keg`.
function hazards.lightKeg(keg) end

---Hurts everyone on some tiles, and in the water that they lie in. Armour is no help.
---
---```lua
---local scenario = Scenario("@.wws", { w = "water", s = "slime" })
---local slime = scenario:get("s")
---slime:tile():pour("water")
---hazards.thunder({ scenario.level:tile(2, 0) }, 50)
---assert(not slime:exists())
---```
---@param tiles Tile[] # Where it strikes.
---@param force integer # The damage.
---@param source? Entity # Who did it.
function hazards.thunder(tiles, force, source) end

---The tiles that [`thunder`](#hazardsthunder) would reach.
---@param tiles Tile[] # Where it would strike.
---@return Tile[]
function hazards.thunderArea(tiles) end

---Lights a keg on a tile, or bursts a barrel.
---@param tile Tile # What is knocked.
function hazards.jolt(tile) end

---Leaves a cloud of spores on a tile and its neighbours.
---@param tile Tile # The middle of the cloud.
function hazards.releaseSpores(tile) end

return hazards

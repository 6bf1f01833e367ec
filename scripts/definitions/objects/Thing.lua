---@meta _

---An [entity](#entity) that is an item, a thing or terrain.
---@class Thing: Entity
local thing = {}

---Whether exploring goes to it. An item does by default.
---@param player Player # The hero.
---@return boolean
function thing:attracts(player) end

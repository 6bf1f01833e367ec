-- Dot's items as the player meets them: their order, and what choosing one does.
local Inventory = require("dungeon.rules.Inventory")
local lists = require("lib.lists")

local pockets = { SLOTS = 9 }

---@param stack Stack
---@return integer
local function rankOf(stack)
    local definition = Inventory.definitionOf(stack)
    return (definition.use or definition.throw) and 1 or definition.slot and 3 or 2
end

---@param player Player
---@return Stack[] stacks what can be used, then what is only carried, then gear
function pockets.inOrder(player)
    local stacks = lists.extend({}, player.inventory.stacks)
    table.sort(stacks, function(a, b)
        return rankOf(a) < rankOf(b)
    end)
    return stacks
end

---What is worn stays off it, so that a slip of the finger takes nothing off.
---@param player Player
---@return Stack[]
function pockets.hotbar(player)
    local stacks = lists.filter(pockets.inOrder(player), function(stack)
        return rankOf(stack) == 1 or not stack.worn
    end)
    return table.move(stacks, 1, math.min(#stacks, pockets.SLOTS), 1, {})
end

---@param stack Stack
---@return string? verb what choosing it does
function pockets.verbFor(stack)
    local definition = Inventory.definitionOf(stack)
    if definition.use or definition.throw then
        return definition.use and "Use" or "Throw"
    end
    return definition.slot and (stack.worn and "Take off" or "Equip")
end

return pockets

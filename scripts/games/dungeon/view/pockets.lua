-- Dot's items as the player meets them: their order, and what choosing one does.
local Inventory = require("games.dungeon.rules.Inventory")
local lists = require("engine.base.lists")

---The first so many pockets have a number key each, and as many more have it with Shift.
local pockets = { KEYS = 9 }

---@param stack Stack
---@return boolean
function pockets.isTool(stack)
    local definition = Inventory.definitionOf(stack)
    return definition.ability ~= nil and not definition.slot
end

---@param player Player
---@param ability string
---@return boolean
function pockets.hasToolFor(player, ability)
    return lists.find(player.inventory.stacks, function(stack)
        return pockets.isTool(stack) and Inventory.definitionOf(stack).ability == ability
    end) ~= nil
end

---@param stack Stack
---@return integer rank 1 if it can be used, 2 if it is only carried, and 3 for gear
local function rankOf(stack)
    local definition = Inventory.definitionOf(stack)
    local isUsable = definition.use or definition.throw or pockets.isTool(stack)
    return isUsable and 1 or definition.slot and 3 or 2
end

---@param player Player
---@return Stack[] stacks what can be used, then what is only carried, then gear
function pockets.inOrder(player)
    local stacks = lists.extend({}, player.inventory.stacks)
    table.sort(stacks, function(a, b)
        if rankOf(a) ~= rankOf(b) then
            return rankOf(a) < rankOf(b)
        end
        return a.pocket < b.pocket
    end)
    return stacks
end

---What is worn stays off the hotbar, so that a slip of the finger takes nothing off.
---@param stack Stack
---@return string? label of its key on the hotbar
function pockets.keyOf(stack)
    local isUsable, pocket = rankOf(stack) == 1, stack.pocket
    if pocket <= pockets.KEYS then
        return (isUsable or not stack.worn) and tostring(pocket) or nil
    end
    return isUsable and pocket <= 2 * pockets.KEYS and "⇧" .. pocket - pockets.KEYS or nil
end

---@param player Player
---@return table<integer, Stack|false> stacks by pocket; false if it is taken but not on the hotbar
function pockets.hotbar(player)
    local stacks = {}
    for _, stack in ipairs(player.inventory.stacks) do
        stacks[stack.pocket] = pockets.keyOf(stack) ~= nil and stack
    end
    return stacks
end

---@param stack Stack
---@return string? verb what choosing it does
function pockets.verbFor(stack)
    local definition = Inventory.definitionOf(stack)
    if definition.use or pockets.isTool(stack) then
        return "Use"
    elseif definition.throw then
        return "Throw"
    end
    return definition.slot and (stack.worn and "Take off" or "Equip")
end

return pockets

local expect = require("engine.base.expect")
local lists = require("engine.base.lists")
local plain = require("engine.state.plain")
local records = require("games.dungeon.rules.records")
local registry = require("games.dungeon.rules.registry")
local traits = require("games.dungeon.rules.traits")

---Items, stacked by kind, in the order that they were first found.
---@class Inventory
---@field stacks Stack[]
---@overload fun(): Inventory
local Inventory = class()
plain.register("Inventory", Inventory)

function Inventory:init()
    self.stacks = {}
end

---@param stack Stack
---@return table definition
function Inventory.definitionOf(stack)
    return registry:get("item", stack.kind)
end

---@param stack Stack
---@param stat string
---@return integer bonus while it is worn, with its enchantments
function Inventory.bonusOf(stack, stat)
    local definition, enchantment = Inventory.definitionOf(stack), stack.enchantment
    local enchanted = enchantment and enchantment * (definition.enchanted[stat] or 0) or 0
    return (definition.bonus[stat] or 0) + enchanted
end

---@param kind string
---@return Stack?
function Inventory:find(kind)
    local id, stacks = registry:demand("item", kind).id, self.stacks
    for index = 1, #stacks do
        if stacks[index].kind == id then
            return stacks[index]
        end
    end
end

---@param kind string
---@return integer
function Inventory:count(kind)
    local stack = self:find(kind)
    return stack and stack.count or 0
end

---@private
---@return integer pocket the lowest that no stack has
function Inventory:freePocket()
    local taken, pocket = {}, 1
    for _, stack in ipairs(self.stacks) do
        taken[stack.pocket or 0] = true
    end
    while taken[pocket] do
        pocket = pocket + 1
    end
    return pocket
end

---@param kind string
---@param count? integer
---@return Stack
function Inventory:add(kind, count)
    local stack = self:find(kind)
    if not stack then
        local definition = registry:demand("item", kind).value
        stack = records.Stack()
        stack.kind, stack.count, stack.points = definition.id, 0, definition.durability
        stack.pocket = self:freePocket()
        table.insert(self.stacks, stack)
    end
    stack.count = stack.count + expect.whole(count or 1, "a count", 1)
    return stack
end

---@param kind string
---@return boolean spent false if there was none
function Inventory:spend(kind)
    local stack = self:find(kind)
    if not stack then
        return false
    end
    stack.count = stack.count - 1
    stack.points = Inventory.definitionOf(stack).durability
    if stack.count == 0 then
        table.remove(self.stacks, lists.indexOf(self.stacks, stack))
    end
    return true
end

---@param slot string
---@return Stack?
function Inventory:wornIn(slot)
    return lists.find(self.stacks, function(stack)
        return stack.worn and Inventory.definitionOf(stack).slot == slot
    end)
end

---Takes off whatever was in its slot.
---@param stack Stack
function Inventory:wear(stack)
    local replaced = self:wornIn(Inventory.definitionOf(stack).slot)
    if replaced then
        replaced.worn = nil
    end
    stack.worn = true
end

---@param stat string
---@return integer bonus from everything worn
function Inventory:bonus(stat)
    local total, stacks, gives = 0, self.stacks, traits.itemsGiving(stat)
    for index = 1, #stacks do
        local stack = stacks[index]
        if gives[stack.kind] and stack.worn then
            total = total + Inventory.bonusOf(stack, stat)
        end
    end
    return total
end

return Inventory

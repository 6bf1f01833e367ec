local expect = require("lib.expect")
local lists = require("lib.lists")
local plain = require("lib.plain")
local registry = require("dungeon.rules.registry")

---@class Stack
---@field kind string
---@field count integer
---@field worn? boolean
---@field points? integer what is left of the top one's durability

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

---@param kind string
---@return Stack?
function Inventory:find(kind)
    local id = registry:demand("item", kind).id
    return lists.find(self.stacks, function(stack)
        return stack.kind == id
    end)
end

---@param kind string
---@return integer
function Inventory:count(kind)
    local stack = self:find(kind)
    return stack and stack.count or 0
end

---@param kind string
---@param count? integer
---@return Stack
function Inventory:add(kind, count)
    local stack = self:find(kind)
    if not stack then
        local definition = registry:demand("item", kind).value
        stack = { kind = definition.id, count = 0, points = definition.durability }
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
    local total = 0
    for index = 1, #self.stacks do
        local stack = self.stacks[index]
        if stack.worn then
            total = total + (Inventory.definitionOf(stack).bonus[stat] or 0)
        end
    end
    return total
end

return Inventory

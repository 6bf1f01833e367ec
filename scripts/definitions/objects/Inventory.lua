---@meta _

---The hero's items, stacked by kind.
---@class Inventory
---@field stacks Stack[] # In the order that they were first found.
---@field [string] any
local inventory = {}

---Her stack of an item.
---@param kind string # An item.
---@return Stack? # Nil if she has none.
function inventory:find(kind) end

---How many of an item she has.
---@param kind string # An item.
---@return integer
function inventory:count(kind) end

---Adds to a stack, or starts one. Unlike [`receive`](#playerreceive), it says nothing and puts
---nothing on.
---
---```lua
---local player = Scenario("@").player
---local stack = player.inventory:add("iron_helm")
---assert(not player:wears("iron_helm"))
---player.inventory:wear(stack)
---assert(player.inventory:wornIn("head") == stack)
---```
---@param kind string # An item.
---@param count? integer # 1 by default.
---@return Stack
function inventory:add(kind, count) end

---Takes one of an item away. A stack goes with its last.
---@param kind string # An item.
---@return boolean # Whether there was one.
function inventory:spend(kind) end

---Puts an item on, and takes off whatever was in its slot.
---@param stack Stack # One of hers, whose item has a `slot`.
function inventory:wear(stack) end

---What she wears in a slot.
---@param slot string # Such as `hand`, `body`, `head` or `feet`.
---@return Stack?
function inventory:wornIn(slot) end

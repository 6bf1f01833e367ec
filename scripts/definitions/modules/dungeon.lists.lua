---@meta _

---`local lists = dungeon.lists`
---
---A list ends at its first nil.
---@class Lists
local lists = {}

---Makes a list of the items that pass a test, in the same order.
---@generic T
---@param list T[] # It is not changed.
---@param wanted fun(item: T): any # Whether to keep an item.
---@return T[]
function lists.filter(list, wanted) end

---Makes a list of what a function gives for each item.
---@generic T, U
---@param list T[] # It is not changed.
---@param convert fun(item: T): U # Gives what takes an item's place.
---@return U[]
function lists.map(list, convert) end

---Finds the first item that passes a test.
---@generic T
---@param list T[] # What to search.
---@param wanted fun(item: T): any # Whether an item will do.
---@return T?
function lists.find(list, wanted) end

---Finds the item with the lowest score, or the first of those that share it.
---@generic T
---@param list T[] # What to search.
---@param score fun(item: T): number # Gives an item's score.
---@return T? # Nil if the list is empty.
function lists.least(list, score) end

---Finds where an item first comes.
---@param list any[] # What to search.
---@param item any # It is compared with `==`.
---@return integer?
function lists.indexOf(list, item) end

---Adds the items of one list at the end of another.
---@generic T
---@param list T[] # It is changed.
---@param more T[] # The items to add.
---@return T[] # The same `list`.
function lists.extend(list, more) end

---Copies a table one level deep, without its metatable.
---@generic T: table
---@param source T # A list, or any other table.
---@return T
function lists.copy(source) end

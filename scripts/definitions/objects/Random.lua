---@meta _

---Seeded dice. The run, each level and each monster have their own, and they can be kept in state.
---@class Random
local random = {}

---Rolls a whole number.
---@param low integer # The least that it can be.
---@param high integer # The greatest that it can be. Less than `low` is an error.
---@return integer
function random:between(low, high) end

---Rolls a number that is at least 0 and below 1.
---@return number
function random:fraction() end

---Rolls true or false.
---@param probability number # Of true: from 0 to 1, and not in percent.
---@return boolean
function random:chance(probability) end

---Picks an item.
---@generic T
---@param list T[] # It is not changed.
---@return T? # Nil if the list is empty.
function random:pick(list) end

---Shuffles a list in place.
---@generic T
---@param list T[] # It is changed.
---@return T[] # The same list.
function random:shuffle(list) end

---Makes new dice, seeded by a roll of these.
---@return Random
function random:split() end

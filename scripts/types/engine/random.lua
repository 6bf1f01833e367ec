---@meta engine.random

---A seeded stream. It can be kept in state.
---@class Random
local Random = {}

---@param low integer
---@param high integer included
---@return integer
function Random:between(low, high) end

---@return number fraction at least 0 and below 1
function Random:fraction() end

---@param probability number 0 to 1
---@return boolean
function Random:chance(probability) end

---@generic T
---@param list T[]
---@return T item nil if the list is empty
function Random:pick(list) end

---@generic T
---@param list T[]
---@return T[] list the same one, shuffled
function Random:shuffle(list) end

---@return Random stream a new one, seeded from this
function Random:split() end

local random = {}

---@param seed integer
---@param name string streams with different names are independent
---@return Random
function random.stream(seed, name) end

return random

---@meta engine.order

local order = {}

---Numbers, strings, booleans, then objects whose `__order` metamethod returns a group name and
---an integer. Any other key is an error.
---@param subject table
---@return any[]
function order.keys(subject) end

return order

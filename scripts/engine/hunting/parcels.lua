-- Carries plain data from a job's process to the one that started it.
local World = require("engine.world")
local state = require("engine.state")

local parcels = {}

---@param data table
---@return string
function parcels.wrap(data)
    return state.encode(World.new(1, 1), data, {})
end

---@param bytes string
---@return any data
function parcels.unwrap(bytes)
    return (assert(state.decode(bytes, {})))
end

return parcels

---@meta engine.state

local state = {}

---The world and all that the root reaches. Anything but plain data is an error.
---@param world World
---@param root table
---@param namesByClass table<table, string>
---@return string bytes
function state.encode(world, root, namesByClass) end

---The checksum of what `encode` would give.
---@param world World
---@param root table
---@param namesByClass table<table, string>
---@return string
function state.hash(world, root, namesByClass) end

---@param bytes string
---@param classesByName table<string, table>
---@return table? root
---@return table[]|string instances or why the bytes cannot be used
function state.decode(bytes, classesByName) end

---@param bytes string
---@return string checksum 16 hexadecimal digits
function state.checksum(bytes) end

return state

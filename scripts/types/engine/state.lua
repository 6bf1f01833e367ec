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

---Like `encode`, in pieces. The hash leaves out what the instances of one class hold, and a large
---string that only they reach is a piece, not a copy.
---@param world World
---@param root table
---@param namesByClass table<table, string>
---@param asideClass table
---@return string[] pieces
---@return string hash
function state.capture(world, root, namesByClass, asideClass) end

---@param bytes string
---@param classesByName table<string, table>
---@param inventsClasses? boolean whether to add an empty class for each name that is not there
---@return table? root
---@return table[]|string instances or why the bytes cannot be used
function state.decode(bytes, classesByName, inventsClasses) end

---@param bytes string
---@return string checksum 16 hexadecimal digits
function state.checksum(bytes) end

---@return string checksum of the C sources that can change how a turn goes
function state.coreChecksum() end

return state

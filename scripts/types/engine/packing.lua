---@meta engine.packing

---@class PackedFile
---@field name string with / between folders
---@field bytes string

local packing = {}

---The same files in the same order give the same bytes.
---@param files PackedFile[]
---@return string? zip
---@return string? reason
function packing.zip(files) end

---@param bytes string a zlib or gzip stream
---@param largest integer more than this is refused
---@return string? contents
---@return string? reason
function packing.inflate(bytes, largest) end

return packing

---@meta engine.bundle

---Read-only scripts and art. No path leads outside them.
local bundle = {}

---@param path string
---@return string? bytes up to 8 MiB
---@return string? reason
function bundle.read(path) end

---@param folder string
---@return string[]? names in no order
---@return string? reason
function bundle.list(folder) end

---@param path string
---@return "file"|"folder"|nil
function bundle.kind(path) end

return bundle

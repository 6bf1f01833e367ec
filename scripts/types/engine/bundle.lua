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
---@return "file"|"folder"|nil kind
---@return string? reason only for what is there but is never read, such as a link
function bundle.kind(path) end

---A damaged zip is refused.
---@param realPath string a folder, or a zip of up to 32 MiB
---@param mountPoint string
---@return boolean? mounted
---@return string? reason
function bundle.mount(realPath, mountPoint) end

---@param realPath string
function bundle.unmount(realPath) end

---@param path string
---@return string? realPath the folder or zip that it comes from
function bundle.origin(path) end

return bundle

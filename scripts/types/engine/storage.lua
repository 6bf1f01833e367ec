---@meta engine.storage

---A file that is only added to, held by one process at a time.
---@class Log
local Log = {}

---Failure adds nothing.
---@param bytes string
---@return boolean? written
---@return string? reason
function Log:append(bytes) end

---@param size integer
---@return boolean? truncated
---@return string? reason
function Log:truncate(size) end

---@return boolean? closed
---@return string? reason
function Log:close() end

---The user's own files.
local storage = {}

---@return string? path
---@return string? reason
function storage.userFolder() end

---@param path string of something that exists
---@return string? absolute with no links or dots in it
---@return string? reason
function storage.resolve(path) end

---@param path string made with any missing parents
---@return boolean? made
---@return string? reason
function storage.makeFolder(path) end

---@param folder string
---@return string[]? names in no order
---@return string? reason
function storage.list(folder) end

---Changes with any script, picture, sound, map, zip or text at or below the path,
---unless it is hidden.
---@param path string
---@return integer fingerprint 0 when there is nothing there
function storage.fingerprint(path) end

---@param path string
---@param largest integer a larger file is refused
---@return string? bytes
---@return string? reason
function storage.read(path, largest) end

---Afterwards the file holds all the bytes or, on any failure or crash, what it held before.
---A link is followed and stays. A pipe or a device is refused.
---@param path string
---@param bytes string
---@return boolean? replaced
---@return string? reason
function storage.replace(path, bytes) end

---@param path string
---@param mustBeNew boolean
---@return Log? log
---@return string? reason
---@return boolean? taken whether it failed because it exists, or is held
function storage.openLog(path, mustBeNew) end

return storage

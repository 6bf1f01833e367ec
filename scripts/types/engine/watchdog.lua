---@meta engine.watchdog

local watchdog = {}

---Like xpcall, but the action is stopped with an error after so much processor time. If it
---cannot be stopped, the program ends with status 1 two seconds later.
---@param seconds number
---@param handler function
---@param action function
---@return boolean succeeded
---@return any ...
function watchdog.call(seconds, handler, action, ...) end

---Like coroutine.resume, but the coroutine can be stopped too.
---@param routine thread
---@return boolean succeeded
---@return any ...
function watchdog.resume(routine, ...) end

---@param megabytes? integer a new limit for scripts' memory
---@return integer megabytes
function watchdog.memoryLimit(megabytes) end

return watchdog

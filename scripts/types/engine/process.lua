---@meta engine.process

---Work under way in a copy of this process. It is killed if the job is collected.
---@class Job
local Job = {}

---Waits for it. A job can be finished once.
---@return string? answer nil if the work raised an error, or its process died
---@return string? reason
function Job:finish() end

local process = {}

---Calls `work` in a copy of this process. Do not use it with a window open.
---@param work function returns a string
---@return Job
function process.start(work) end

---@return integer count of those that this process may run on
function process.cores() end

---@return boolean has whether standard error is a terminal
function process.hasTerminal() end

---From now on Ctrl-C is only noted, and passed on to a job that is waited for. The program ends by
---that signal once it has done, or at once if it comes again a second or more later.
function process.catchInterrupt() end

---@return boolean has whether Ctrl-C has been caught
function process.isInterrupted() end

return process

-- Runs scripts within limits of time and memory, and catches their errors as Faults.
local Fault = require("engine.base.Fault")
local blame = require("engine.mods.blame")
local scope = require("engine.mods.scope")
local watchdog = require("engine.watchdog")

local guard = {
    ---Processor time for one turn, one file or one frame.
    secondsAllowed = 1.5,
    megabytesAllowed = watchdog.memoryLimit(),
    OUT_OF_MEMORY = "not enough memory",
    ---Set while work is under way that is too large for the limits. If it reaches one, this is why.
    ---@type Fault?
    likelyCause = nil,
}

local RESERVE_MEGABYTES = 32

---@param outer table the scope to go back to
---@param outerLimit integer
---@param succeeded boolean
---@return boolean succeeded
---@return any ...
local function conclude(outer, outerLimit, succeeded, ...)
    local place, likelyCause = scope.current.place, guard.likelyCause
    scope.current, guard.likelyCause = outer, nil
    watchdog.memoryLimit(outerLimit)
    if succeeded then
        return true, ...
    end
    -- Lua calls no handler when memory runs out, so then the fault is only a string.
    local fault = type(...) == "string" and Fault(..., place) or ...
    local isOverLimit = fault.message == guard.OUT_OF_MEMORY or fault.message:find("^still running")
    if isOverLimit and likelyCause then
        return false, likelyCause
    elseif fault.message == guard.OUT_OF_MEMORY then
        fault.message = ("scripts may use at most %d MB of memory"):format(guard.megabytesAllowed)
    end
    return false, fault
end

---@param megabytes integer
---@param action function
local function watch(megabytes, action, ...)
    local outer, outerLimit = scope.current, watchdog.memoryLimit()
    watchdog.memoryLimit(megabytes)
    return conclude(
        outer,
        outerLimit,
        watchdog.call(guard.secondsAllowed, blame.caught, action, ...)
    )
end

---Calls `action` under the watchdog. Returns true and its results, or false and a Fault.
---@param action function
---@return boolean succeeded
---@return any ...
function guard.try(action, ...)
    return watch(guard.megabytesAllowed, action, ...)
end

---Like `try`, for the interface, which must still work when content has taken all its memory.
---@param action function
---@return boolean succeeded
---@return any ...
function guard.tryWithReserve(action, ...)
    return watch(guard.megabytesAllowed + RESERVE_MEGABYTES, action, ...)
end

return guard

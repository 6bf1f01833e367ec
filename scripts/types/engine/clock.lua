---@meta engine.clock

---Turns frames of any length into steps of one length.
---@class FixedClock
local FixedClock = {}

---@param seconds number
---@return integer steps how many are now due
---@return number owed the share of a further step that has passed
function FixedClock:advance(seconds) end

local clock = {}

---@return number seconds since some fixed moment
function clock.seconds() end

---@param stepsPerSecond integer
---@param mostSteps integer in one frame; the rest of a stall is dropped
---@return FixedClock
function clock.newFixed(stepsPerSecond, mostSteps) end

return clock

local clock = require("engine.clock")
local console = require("engine.base.console")
local jobs = require("engine.host.jobs")

---How far a long piece of work has got, on a terminal. Making one also catches Ctrl-C, so the work
---must ask `jobs.isInterrupted` now and then, as `jobs.each` does.
---@class Progress
---@field done integer
---@field private total number
---@field private units string
---@field private began number
---@field private shown number when the line was last written
---@overload fun(total: number, units: string): Progress
local Progress = class()

local SECONDS_A_LINE, SECONDS_TO_JUDGE_BY = 0.1, 2

function Progress:init(total, units)
    self.total, self.units, self.done = total, units, 0
    self.began, self.shown = clock.seconds(), -math.huge
    jobs.catchInterrupt()
    self:show()
end

---@param range [integer, integer]
---@return number size which may be too large for an integer
function Progress.sizeOf(range)
    return (range[2] - range[1]) + 1.0
end

---@param seconds number
---@return string
local function roughly(seconds)
    return seconds < 90 and ("%.0f s"):format(seconds) or ("%.0f min"):format(seconds / 60)
end

---@private
---@return string
function Progress:count()
    return ("%d of %.0f %s"):format(self.done, self.total, self.units)
end

---@private
---@param details? string
function Progress:show(details)
    local now = clock.seconds()
    if now - self.shown >= SECONDS_A_LINE then
        local spent, line = now - self.began, self:count()
        if spent >= SECONDS_TO_JUDGE_BY and self.done > 0 then
            line = ("%s, %s to go"):format(line, roughly(spent * (self.total / self.done - 1)))
        end
        self.shown = now
        console.progress(details and line .. ": " .. details or line)
    end
end

---One more is done.
---@param details? string
function Progress:step(details)
    self.done = self.done + 1
    self:show(details)
end

---Clears the line, and says so if Ctrl-C cut the work short.
function Progress:finish()
    console.progress(nil)
    if jobs.isInterrupted() and self.done < self.total then
        console.note("undercroft: interrupted after " .. self:count())
    end
end

return Progress

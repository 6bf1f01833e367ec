-- Spreads numbered pieces of work over the cores. Each runs in a process of its own, so none can
-- leave anything behind for the next.
local blame = require("engine.mods.blame")
local process = require("engine.process")

local jobs = {}

local YOUNG_PERCENT = 20

---For work that nobody watches, which can bear a long pause. A turn's garbage is then collected
---while it is still in the processor's cache.
function jobs.favourSpeed()
    collectgarbage("generational", YOUNG_PERCENT)
end

---@param work fun(number: integer): string
---@param number integer
---@return Job
local function start(work, number)
    return process.start(function()
        jobs.favourSpeed()
        local succeeded, answer = xpcall(work, blame.caught, number)
        return succeeded and answer or error(tostring(answer), 0)
    end)
end

---From now on Ctrl-C only asks the work to stop. A job that would hand back what it has, in place
---of being dropped, calls this too.
function jobs.catchInterrupt()
    if process.catchInterrupt then
        process.catchInterrupt()
    end
end

---@return boolean whether Ctrl-C has asked the work to stop
function jobs.isInterrupted()
    return process.isInterrupted ~= nil and process.isInterrupted()
end

---After Ctrl-C no more are started, and none is reported from the first that was cut short.
---@param range [integer, integer]
---@param atOnce integer? by default enough to keep every core busy
---@param work fun(number: integer): string
---@param finished fun(number: integer, answer: string?, reason: string?) called in order
---@return integer count of those that were reported
function jobs.each(range, atOnce, work, finished)
    jobs.catchInterrupt()
    -- Answers are taken in order, so a core whose job ends early needs another already started.
    atOnce = atOnce or (2 * process.cores())
    local queue, count, isCutShort = {}, 0, false
    local function finishOldest()
        local oldest = table.remove(queue, 1)
        local answer, reason = oldest.job:finish()
        isCutShort = isCutShort or (not answer and jobs.isInterrupted())
        if not isCutShort then
            count = count + 1
            finished(oldest.number, answer, reason)
        end
    end
    for number = range[1], range[2] do
        if #queue == atOnce then
            finishOldest()
        end
        if jobs.isInterrupted() then
            break
        end
        table.insert(queue, { number = number, job = start(work, number) })
    end
    while #queue > 0 do
        finishOldest()
    end
    return count
end

return jobs

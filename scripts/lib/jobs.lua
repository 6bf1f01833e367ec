-- Spreads numbered pieces of work over the cores. Each runs in a process of its own, so none can
-- leave anything behind for the next.
local blame = require("lib.blame")
local process = require("engine.process")

local jobs = {}

---@param work fun(number: integer): string
---@param number integer
---@return Job
local function start(work, number)
    return process.start(function()
        local succeeded, answer = xpcall(work, blame.caught, number)
        return succeeded and answer or error(tostring(answer), 0)
    end)
end

---@param range [integer, integer]
---@param atOnce integer? by default enough to keep every core busy
---@param work fun(number: integer): string
---@param finished fun(number: integer, answer: string?, reason: string?) called in order
function jobs.each(range, atOnce, work, finished)
    -- Answers are taken in order, so a core whose job ends early needs another already started.
    atOnce = atOnce or (2 * process.cores())
    local queue = {}
    local function finishOldest()
        local oldest = table.remove(queue, 1)
        finished(oldest.number, oldest.job:finish())
    end
    for number = range[1], range[2] do
        if #queue == atOnce then
            finishOldest()
        end
        table.insert(queue, { number = number, job = start(work, number) })
    end
    while #queue > 0 do
        finishOldest()
    end
end

return jobs

local jobs = require("engine.host.jobs")
local lu = require("luaunit")
local process = require("engine.process")

TestProcess = {}

function TestProcess.testAnAnswerLargerThanAPipeComesBackWhole()
    local answer = process
        .start(function()
            return ("x"):rep(1 << 20)
        end)
        :finish()
    lu.assertEquals(#answer, 1 << 20)
end

function TestProcess.testAnswersComeInOrderAndAFailedJobSpoilsNoOther()
    local shared, outcomes = 0, {}
    jobs.each({ 1, 5 }, 2, function(number)
        shared = shared + number
        if number == 2 then
            error("on purpose", 0)
        elseif number == 4 then
            os.execute("kill -9 $PPID")
        end
        return tostring(shared)
    end, function(_, answer, reason)
        table.insert(outcomes, answer or reason:match("on purpose") or reason)
    end)
    lu.assertEquals(outcomes, { "1", "on purpose", "3", "its process ended early: Killed", "5" })
end

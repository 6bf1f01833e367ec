-- Keeps the lists of breaks in step with the code. Trying them is tests/sabotage/run's job.
local breaks = dofile("tests/sabotage/tool/breaks.lua")
local lu = require("luaunit")

TestSabotage = {}

function TestSabotage.testEachBreakStillFindsItsTextOnceAndItsTest()
    local all, problems = breaks.all(), {}
    for _, entry in ipairs(all) do
        local problem = breaks.problemWith(entry)
        if problem then
            table.insert(problems, ("%s: %s: %s"):format(entry.list, entry.broken, problem))
        end
    end
    lu.assertTrue(#all > 0)
    lu.assertEquals(problems, {})
end

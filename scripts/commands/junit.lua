-- Test results as JUnit XML, which CI systems display.
local escape = require("engine.base.escapeMarkup")

local junit = {}

---@class TestOutcome
---@field suite string
---@field name string
---@field seconds number
---@field verdict? "failure"|"error"|"skipped" none for a pass
---@field message? string
---@field details? string

---@param outcome TestOutcome
---@return string
local function caseOf(outcome)
    local opening = '    <testcase classname="%s" name="%s" time="%.3f"'
    opening = opening:format(escape(outcome.suite), escape(outcome.name), outcome.seconds)
    if not outcome.verdict then
        return opening .. "/>"
    end
    local message = outcome.message or ""
    return ('%s>\n      <%s message="%s">%s</%s>\n    </testcase>'):format(
        opening,
        outcome.verdict,
        escape(message:match("^[^\n]*")),
        escape(message .. "\n" .. (outcome.details or "")),
        outcome.verdict
    )
end

---@param outcomes TestOutcome[]
---@return string
function junit.format(outcomes)
    local cases, counts, seconds = {}, { failure = 0, error = 0, skipped = 0 }, 0
    for index, outcome in ipairs(outcomes) do
        cases[index], seconds = caseOf(outcome), seconds + outcome.seconds
        if outcome.verdict then
            counts[outcome.verdict] = counts[outcome.verdict] + 1
        end
    end
    local totals = 'tests="%d" failures="%d" errors="%d" skipped="%d" time="%.3f"'
    return table.concat({
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<testsuites>",
        ('  <testsuite name="undercroft" %s>'):format(
            totals:format(#outcomes, counts.failure, counts.error, counts.skipped, seconds)
        ),
        table.concat(cases, "\n"),
        "  </testsuite>",
        "</testsuites>\n",
    }, "\n")
end

return junit

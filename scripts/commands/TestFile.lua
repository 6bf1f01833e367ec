local jobs = require("engine.host.jobs")
local lists = require("engine.base.lists")
local spelling = require("engine.base.spelling")

---The LuaUnit tests that one file defined. Each file has its own `setupSuite` and `teardownSuite`.
---@class TestFile
---@field path string
---@field tests [string, any][] by full name, as LuaUnit takes them
---@field private globals table
---@field private LuaUnit table
---@overload fun(path: string, globals: table, luaunit: table): TestFile
local TestFile = class()

local VERDICTS = { FAIL = "failure", ERROR = "error", SKIP = "skipped" }

function TestFile:init(path, globals, luaunit)
    self.path, self.globals, self.LuaUnit = path, globals, luaunit.LuaUnit
    local suites = {}
    for _, name in ipairs(spelling.keysOf(globals)) do
        local kind = type(globals[name])
        if self.LuaUnit.isTestName(name) and (kind == "table" or kind == "function") then
            table.insert(suites, { name, globals[name] })
        end
    end
    self.tests = self.LuaUnit.expandClasses(suites)
end

---@param node table LuaUnit's
---@return TestOutcome
local function outcomeOf(node)
    return {
        suite = node.testName:match("^(.*)%.") or "tests",
        name = node.testName:match("[^.]*$"),
        seconds = node.duration or 0,
        verdict = VERDICTS[node.status],
        message = node.msg and tostring(node.msg),
        details = node.stackTrace,
    }
end

---LuaUnit looks for a suite's fixtures among its own globals, and breaks if any fixture fails
---between two tests. Here such a failure counts as a test of its own.
---@private
---@return table runner
function TestFile:newRunner()
    local globals, LuaUnit = self.globals, self.LuaUnit
    local runner = LuaUnit.new()
    function runner.updateStatus(_, result)
        if runner.result.currentNode then
            LuaUnit.updateStatus(runner, result)
        elseif result.status ~= "SUCCESS" then
            runner:startTest(self.path:match("[^/]*$") .. ".fixture")
            LuaUnit.updateStatus(runner, result)
            runner:endTest()
        end
    end
    function runner.execOneFunction(...)
        return jobs.isInterrupted() or LuaUnit.execOneFunction(...)
    end
    for _, name in ipairs({ "setupSuite", "teardownSuite" }) do
        runner[name] = function()
            local fixture = LuaUnit.asFunction(rawget(globals, name))
            return fixture and runner:updateStatus(runner:protectedCall(nil, fixture, name))
        end
    end
    runner:setOutputType("text")
    return runner
end

---@param only string what a test's name must hold
---@return TestOutcome[]
function TestFile:run(only)
    local chosen = lists.filter(self.tests, function(test)
        return test[1]:find(only, 1, true)
    end)
    if #chosen == 0 or jobs.isInterrupted() then
        return {}
    end
    local runner = self:newRunner()
    runner:runSuiteByInstances(chosen)
    return lists.map(runner.result.allTests, outcomeOf)
end

return TestFile

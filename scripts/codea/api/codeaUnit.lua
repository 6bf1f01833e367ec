-- Our CodeaUnit, and the running of a project's tests for `undercroft test`.
local Fault = require("engine.base.Fault")
local blame = require("engine.mods.blame")
local clock = require("engine.clock")
local console = require("engine.base.console")
local lists = require("engine.base.lists")
local output = require("codea.api.output")
local run = require("codea.api.run")

local codeaUnit = {
    ---While a project is only being set up for `undercroft test`.
    isQuiet = false,
}

local globals, protectedCall = run.globals, run.globals.pcall
local CodeaUnit = globals.class()
CodeaUnit.detailed = true

---@type TestOutcome[]
local outcomes = {}
local summaries, feature, wanted = {}, "", ""

---@param line string
local function say(line)
    if not codeaUnit.isQuiet then
        output.print(line)
    end
end

---@return string[] names of the functions in the project's tabs that hold tests
local function suiteNames()
    local names = {}
    for _, tab in ipairs(run.project.tabs) do
        for name in tab.source:gmatch("function%s+(test[%w_]*)%s*%(%s*%)") do
            if type(rawget(globals, name)) == "function" and not lists.indexOf(names, name) then
                names[#names + 1] = name
            end
        end
    end
    return names
end

function CodeaUnit:init()
    self.tests, self.ignored, self.failures = 0, 0, 0
end

function CodeaUnit:describe(name, body)
    CodeaUnit.init(self)
    self._before, self._after = nil, nil
    say("Feature: " .. tostring(name))
    body()
    local passed = self.tests - self.failures - self.ignored
    local summary = ("%d Passed, %d Ignored, %d Failed"):format(passed, self.ignored, self.failures)
    say(summary)
    table.insert(summaries, ("Feature: %s\n%s\n"):format(name, summary))
end

function CodeaUnit:before(action)
    self._before = action
end

function CodeaUnit:after(action)
    self._after = action
end

function CodeaUnit:ignore(name)
    self.tests, self.ignored = self.tests + 1, self.ignored + 1
    if CodeaUnit.detailed then
        say(("%d: %s -- Ignored"):format(self.tests, name))
    end
end

---@param unit table
---@param verdict string
---@param place? Place
local function fail(unit, verdict, place)
    unit.failures = unit.failures + 1
    unit.lastFailure = tostring(run:located(Fault(verdict, place)))
    say(("%d: %s -- %s"):format(unit.tests, unit.description, verdict))
end

function CodeaUnit:test(name, body)
    self.tests, self.description = self.tests + 1, tostring(name)
    if self._before then
        self._before()
    end
    local succeeded, problem = protectedCall(body)
    if not succeeded then
        fail(self, tostring(problem))
    end
    if self._after then
        self._after()
    end
end

---@param subject any
---@param item any
---@return boolean
local function holds(subject, item)
    for _, value in next, subject do
        if value == item then
            return true
        end
    end
    return false
end

local MATCHERS = {
    is = function(actual, expected, epsilon)
        if epsilon and type(actual) == "number" and type(expected) == "number" then
            return math.abs(actual - expected) <= epsilon
        end
        return actual == expected
    end,
    isnt = function(actual, expected)
        return actual ~= expected, "anything but "
    end,
    has = function(actual, expected)
        return holds(actual, expected), "a table with "
    end,
    hasnt = function(actual, expected)
        return not holds(actual, expected), "a table without "
    end,
    throws = function(action, expected)
        local succeeded, problem = protectedCall(action)
        local matches = not succeeded and tostring(problem):find(expected or "", 1, true)
        return matches, "an error with ", succeeded and "no error" or problem
    end,
}

function CodeaUnit:expect(actual, message)
    local matchers, remark = {}, message and tostring(message) .. " -- " or ""
    for name, matches in next, MATCHERS do
        matchers[name] = function(expected, epsilon)
            local passed, manner, found = matches(actual, expected, epsilon)
            if not passed then
                local verdict = "%sActual: %s, Expected: %s%s"
                verdict = verdict:format(remark, found or actual, manner or "", expected)
                fail(self, verdict, blame.placeOfCaller())
            elseif CodeaUnit.detailed then
                say(("%d: %s -- %sOK"):format(self.tests, self.description, remark))
            end
        end
    end
    return matchers
end

---@return string summary
function CodeaUnit.execute()
    summaries = {}
    for _, name in ipairs(suiteNames()) do
        run:call(name)
    end
    return table.concat(summaries)
end

---Records each test. It works on a project's own copy of CodeaUnit too, which also counts failures.
---@param unit table
local function observe(unit)
    local describe, test, ignore = unit.describe, unit.test, unit.ignore
    function unit.describe(self, name, ...)
        feature = tostring(name)
        return describe(self, name, ...)
    end
    function unit.ignore(self, name, ...)
        table.insert(outcomes, { suite = feature, name = tostring(name), seconds = 0 })
        outcomes[#outcomes].verdict = "skipped"
        return ignore(self, name, ...)
    end
    function unit.test(self, name, ...)
        if not (feature .. "." .. tostring(name)):find(wanted, 1, true) then
            return
        end
        local failures, started = self.failures, clock.seconds()
        self.lastFailure = nil
        local fault = run:try(test, self, name, ...)
        if type(self.failures) ~= "number" then
            fault = fault or Fault("the project's `_` does not count `failures`, as CodeaUnit does")
        end
        local outcome =
            { suite = feature, name = tostring(name), seconds = clock.seconds() - started }
        if fault or self.failures ~= failures then
            outcome.verdict = fault and "error" or "failure"
            outcome.message = tostring(fault or self.lastFailure or "an expectation failed")
        end
        table.insert(outcomes, outcome)
    end
end

local observed

function codeaUnit.install()
    globals.CodeaUnit, globals._ = CodeaUnit, CodeaUnit()
    globals.parameter.action("CodeaUnit Runner", CodeaUnit.execute)
    if codeaUnit.isQuiet then
        observed = globals._
        observe(observed)
    end
end

---Calls each suite once. A project that has none may have run its tests as it started.
---@param only string what a test's name must hold
---@return TestOutcome[]
function codeaUnit.runAll(only)
    local names = suiteNames()
    codeaUnit.isQuiet, wanted = false, only
    outcomes = #names == 0 and outcomes or {}
    for _, name in ipairs(names) do
        local fault = run:try(function()
            local unit = globals._
            if type(unit) == "table" and not rawequal(unit, observed) then
                observed = unit
                observe(unit)
            end
            run:call(name)
        end)
        if fault then
            local outcome = { suite = name, name = name, seconds = 0, verdict = "error" }
            outcome.message, outcomes[#outcomes + 1] = tostring(fault), outcome
        end
    end
    for _, outcome in ipairs(outcomes) do
        if outcome.message then
            console.note(("%s (in '%s')"):format(outcome.message, outcome.name))
        end
    end
    return outcomes
end

return codeaUnit

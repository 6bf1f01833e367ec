-- Calls every binding with Lua's allocator failing at each point in turn.
local bench = require("bench")
local bindings = require("bindings")
local lu = require("luaunit")
local samples = require("samples")
local spelling = require("engine.base.spelling")

local allocator = bench.library("allocator")

TestBindingMemory = { setUp = bench.setUp, tearDown = bench.tearDown }

local OUT_OF_MEMORY = "not enough memory"

local function read(ranOut, ...)
    return ranOut, bench.outcome(...)
end

---@return boolean ranOut
---@return boolean succeeded
---@return any reason
local function starve(point, call, arguments)
    return read(allocator.failFrom(point, call.action, table.unpack(arguments, 1, arguments.n)))
end

---Runs `trial` for points 1, 2 and so on, until one is past the call's last allocation.
---@param trial fun(point: integer): boolean whether memory ran out
---@return integer points
local function atEachPoint(trial)
    local point = 1
    while trial(point) do
        point = point + 1
    end
    return point - 1
end

local function surveyOf(given)
    return rawget(given, "World") and bench.survey(given.World)
end

function TestBindingMemory.testAStarvedCallChangesNoWorldAndWorksNextTime()
    local points = 0
    for _, call in ipairs(bench.calls()) do
        local function trial(point)
            local where = ("%s, at allocation %d"):format(call.binding.title, point)
            local arguments, given = call.prepare()
            local before = surveyOf(given)
            local ranOut, succeeded, reason = starve(point, call, arguments)
            if not succeeded then
                lu.assertEquals({ ranOut, reason }, { true, OUT_OF_MEMORY }, where)
                lu.assertEquals(surveyOf(given), before, where)
                -- An error ends a coroutine, and a job gives its answer only once.
                local isSpent = type(arguments[1]) == "thread" or call.binding.title == "Job:finish"
                lu.assertTrue(isSpent or bench.attempt(call, arguments), where)
            end
            surveyOf(given)
            return ranOut
        end
        points = points + atEachPoint(trial)
    end
    lu.assertTrue(points > 100)
    bench.tally(points, "allocation points in valid calls")
end

function TestBindingMemory.testACallCanStarveWhileItFails()
    local points = 0
    for _, call in ipairs(bench.calls()) do
        for position, valid in ipairs((call.prepare())) do
            local function trial(point)
                local arguments, given = call.prepare()
                arguments[position] = type(valid) == "table" and { print } or "absent/file"
                local ranOut = starve(point, call, arguments)
                surveyOf(given)
                return ranOut
            end
            if type(valid) == "string" or type(valid) == "table" then
                points = points + atEachPoint(trial)
            end
        end
    end
    lu.assertTrue(points > 20)
    bench.tally(points, "allocation points in calls with a bad argument")
end

local function membersOf(metatable)
    return { spelling.keysOf(metatable), spelling.keysOf(metatable.__index or {}) }
end

---A class is defined when its first object is made, so each trial must forget the last.
function TestBindingMemory.testAClassIsNeverLeftHalfDefined()
    local registry, points = debug.getregistry(), 0
    for class, make in pairs(samples.objects) do
        local whole = debug.getmetatable(samples.fresh()[class])
        local function trial(point)
            local given = samples.fresh()
            registry[class] = nil
            local ranOut = allocator.failFrom(point, make, given)
            local made, object = pcall(make, samples.fresh())
            registry[class] = whole
            local where = ("%s, at allocation %d"):format(class, point)
            lu.assertEquals(made and bindings.kindOf(object) or object, class, where)
            lu.assertEquals(membersOf(debug.getmetatable(object)), membersOf(whole), where)
            return ranOut
        end
        points = points + atEachPoint(trial)
    end
    bench.tally(points, "allocation points in making a class's first object")
end

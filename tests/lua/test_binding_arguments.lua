-- Calls every binding with valid, wrong, missing, huge and NaN arguments. A crash or a leak is
-- for the sanitizers to find.
local bench = require("bench")
local bindings = require("bindings")
local lu = require("luaunit")
local samples = require("samples")
local spelling = require("engine.base.spelling")

TestBindingArguments = { setUp = bench.setUp, tearDown = bench.tearDown }

local LARGEST_FLOAT = 3.4028234e38
local NUMBERS = {
    0,
    -1,
    0.5,
    1e-40,
    1000000,
    -1000000,
    (1 << 31) - 1,
    1 << 31,
    (1 << 32) + 1,
    math.maxinteger,
    math.mininteger,
    LARGEST_FLOAT,
    -LARGEST_FLOAT,
    1e300,
    math.huge,
    -math.huge,
    0 / 0,
}
-- None may lead out of the scratch folder when it is taken for a path.
local STRINGS = { "", "a\0b", "\xff\xc0\x80 %s%n", ("long "):rep(900), ("x"):rep((1 << 20) + 1) }

---One value of each kind, and more of the kind that is expected.
local function substitutes(valid, strangers)
    local values = { true, 7, "words", {}, print, coroutine.create(print), io.stdout }
    for _, class in ipairs(spelling.keysOf(samples.objects)) do
        if class ~= bindings.kindOf(valid) then
            table.insert(values, strangers[class])
        end
    end
    local extremes = type(valid) == "string" and STRINGS or {}
    table.move(extremes, 1, #extremes, #values + 1, values)
    if type(valid) == "number" or type(valid) == "string" then
        table.move(NUMBERS, 1, #NUMBERS, #values + 1, values)
    end
    return values
end

local function mustBeRefused(value, admitted)
    if admitted.any then
        return false
    elseif type(value) == "number" then
        local fits = math.abs(value + 0.0) <= LARGEST_FLOAT
        return not (admitted.string or admitted.number and fits)
    end
    return not admitted[bindings.kindOf(value)]
end

---A style or a matrix does its harm only when something is drawn with it.
local function drawEverything(image)
    rect(1, 1, 4, 4)
    rect(1, 1, 4, 4, 2)
    ellipse(1, 1, 4, 4)
    line(1, 1, 4, 4)
    pcall(sprite, image, 1, 1, 4, 4)
    pcall(text, "a b", 1, 1)
end

local Sweep = class()

function Sweep:init()
    self.strangers, self.count, self.accepted = samples.fresh(), 0, {}
end

---@param call Call
---@param change fun(arguments: table)
---@param complaint? string what to report if the call succeeds
function Sweep:try(call, change, complaint)
    local arguments, given = call.prepare()
    change(arguments)
    local succeeded = bench.attempt(call, arguments)
    if succeeded and complaint then
        table.insert(self.accepted, call.binding.title .. " " .. complaint)
    elseif succeeded and call.binding.module == "engine.drawing" then
        drawEverything(self.strangers.Image)
    end
    if rawget(given, "World") then
        bench.survey(given.World)
    end
    self.count = self.count + 1
end

---@param call Call
---@param path any[] the keys that lead from the arguments to one value
---@param valid any that value
---@param admitted table<string, boolean>
function Sweep:substitute(call, path, valid, admitted)
    local values = substitutes(valid, self.strangers)
    for index = 1, #values + 1 do -- the last is nil
        local value = values[index]
        local complaint = mustBeRefused(value, admitted)
            and ("took %s as argument %s"):format(
                tostring(value):sub(1, 20),
                table.concat(path, ".")
            )
        self:try(call, function(holder)
            for depth = 1, #path - 1 do
                holder = holder[path[depth]]
            end
            holder[path[#path]] = value
        end, complaint)
    end
end

---@param call Call
---@param path any[]
---@param holder any what the path leads to
---@param isFree boolean whether it may hold values of any kind
function Sweep:substituteWithin(call, path, holder, isFree)
    for key, valid in next, type(holder) == "table" and holder or {} do
        if type(key) == "string" or type(key) == "number" then
            local inner = { table.unpack(path) }
            table.insert(inner, key)
            local admitted = { [bindings.kindOf(valid)] = true, ["nil"] = true }
            admitted.any = isFree or type(valid) == "boolean"
            self:substitute(call, inner, valid, admitted)
            self:substituteWithin(call, inner, valid, isFree)
        end
    end
end

function Sweep:finish(what)
    lu.assertEquals(self.accepted, {})
    lu.assertTrue(self.count > 100)
    bench.tally(self.count, what)
end

function TestBindingArguments.testEveryBindingSucceedsWithItsSamples()
    local advice = "give it valid arguments in samples.arguments, in tests/lua/samples.lua"
    local longest = {}
    for _, call in ipairs(bench.calls()) do
        local title, arguments = call.binding.title, call.prepare()
        local succeeded, reason = bench.attempt(call, arguments)
        lu.assertTrue(succeeded, ("%s failed (%s); %s"):format(title, reason, advice))
        longest[title] = math.max(longest[title] or 0, arguments.n)
    end
    for _, binding in ipairs(bindings.all()) do
        local complaint = ("%s is never given all its parameters; %s"):format(binding.title, advice)
        lu.assertTrue(longest[binding.title] >= #binding.types, complaint)
    end
    for title in pairs(samples.arguments) do
        lu.assertNotNil(longest[title], title .. " has samples, but is not a binding")
    end
    bench.tally(#bindings.all(), "bindings")
end

function TestBindingArguments.testEveryArgumentIsChecked()
    local sweep = Sweep()
    for _, call in ipairs(bench.calls()) do
        local arguments = call.prepare()
        for position = 1, math.min(arguments.n, #call.binding.types) do
            local admitted = bindings.admitted(call.binding.types[position], samples.objects)
            sweep:substitute(call, { position }, arguments[position], admitted)
            sweep:try(call, function(shortened)
                shortened.n = position - 1
            end, mustBeRefused(nil, admitted) and "ran without argument " .. position)
        end
    end
    sweep:finish("calls with a bad argument")
end

function TestBindingArguments.testEveryFieldAndItemIsChecked()
    local sweep = Sweep()
    for _, call in ipairs(bench.calls()) do
        local arguments = call.prepare()
        for position, declared in ipairs(call.binding.types) do
            local isFree = declared:find("^table") or declared:find("^T%[") or declared:find("^any")
            sweep:substituteWithin(call, { position }, arguments[position], isFree ~= nil)
        end
    end
    sweep:finish("calls with a bad field or item")
end

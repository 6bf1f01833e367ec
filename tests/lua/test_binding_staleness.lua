-- Calls every binding with objects that have outlived what they refer to.
local bench = require("bench")
local bindings = require("bindings")
local lu = require("luaunit")
local samples = require("samples")
local window = require("engine.window")

TestBindingStaleness = { setUp = bench.setUp, tearDown = bench.tearDown }

---What can happen to an object of each class, once a script holds it.
local UPSETS = {
    Handle = {
        removed = function(given)
            given.World:remove(given.Handle)
        end,
        replaced = function(given)
            given.World:remove(given.Handle)
            given.World:spawn(0, 1, 1)
        end,
    },
    World = {
        shrunk = function(given)
            given.World:resetMap(1, 1)
        end,
        cleared = function(given)
            given.World:resetMap(given.World:size())
        end,
        grown = function(given)
            given.World:resetMap(70, 70)
            given.World:setRoom(1, 1, 1)
            given.World:setRoom(2, 1, 1)
        end,
    },
    Job = {
        finished = function(given)
            given.Job:finish()
        end,
    },
    Log = {
        closed = function(given)
            given.Log:close()
        end,
    },
    Sound = {
        silenced = function(given)
            given.Sound:play()
            bench.closeAudio()
        end,
    },
    Image = {
        outlivedItsWindow = function(given)
            sprite(given.Image, 1, 1, 1, 1)
            window.openHeadless(8, 8)
        end,
    },
}

---A finaliser can hand a script an object whose own finaliser has already run.
local function finaliserOf(class)
    return function(given)
        debug.getmetatable(given[class]).__gc(given[class])
        given.isFinalised = true
    end
end

local function drawsAnything(binding)
    local module = binding.module
    return module == "engine.drawing" or module == "engine.graphics" or module == "engine.window"
end

---@param call Call
---@return table<string, fun(given: table)> upsets those that bear on the call, by name
local function upsetsFor(call)
    local _, given = call.prepare()
    local upsets = { ["window closed"] = drawsAnything(call.binding) and window.close or nil }
    for class, object in pairs(given) do
        for name, upset in pairs(UPSETS[class] or {}) do
            upsets[class .. " " .. name] = upset
        end
        upsets[class .. " finalised"] = debug.getmetatable(object).__gc and finaliserOf(class)
    end
    return upsets
end

local function checkWorld(given)
    if rawget(given, "World") and not rawget(given, "isFinalised") then
        bench.survey(given.World)
    end
end

---@return string? refusal what the binding must say about such an argument
local function refusalOf(binding, upset)
    local takes = {}
    for _, declared in ipairs(binding.types) do
        takes[declared] = true
    end
    if upset == "Handle removed" or upset == "Handle replaced" then
        return takes.Handle and takes.World and binding.name ~= "exists" and "stale handle"
    elseif upset == "Log closed" or upset == "Log finalised" then
        return takes.Log and binding.name ~= "close" and "this log is closed"
    elseif upset == "window closed" then
        local draws = binding.module == "engine.drawing" and binding.name ~= "spriteSize"
        return draws and "no window is open"
    end
end

function TestBindingStaleness.testObjectsThatWentStaleBeforeTheCall()
    local count = 0
    for _, call in ipairs(bench.calls()) do
        for name, upset in pairs(upsetsFor(call)) do
            local arguments, given = call.prepare()
            upset(given)
            local _, reason = bench.attempt(call, arguments)
            local refusal = refusalOf(call.binding, name)
            if refusal then
                lu.assertStrContains(tostring(reason), refusal, false, call.binding.title)
            end
            checkWorld(given)
            count = count + 1
        end
    end
    lu.assertTrue(count > 100)
    bench.tally(count, "calls with a stale object")
end

---Reading a field can run a script, in the middle of the call.
local function trapped(fields, spring)
    return setmetatable({ table.unpack(fields) }, {
        __index = function(_, key)
            spring()
            return fields[key]
        end,
    })
end

function TestBindingStaleness.testObjectsThatGoStaleDuringTheCall()
    local count = 0
    for _, call in ipairs(bench.calls()) do
        for position, valid in ipairs((call.prepare())) do
            for name, upset in pairs(type(valid) == "table" and upsetsFor(call) or {}) do
                local arguments, given = call.prepare()
                local isArmed = not name:find("finalised") -- an argument cannot be collected
                arguments[position] = trapped(arguments[position], function()
                    if isArmed then
                        isArmed, count = false, count + 1
                        upset(given)
                    end
                end)
                local succeeded = bench.attempt(call, arguments)
                -- AddressSanitizer misses a function's result being stored in freed memory.
                local wasClosed = name == "window closed" and not isArmed
                lu.assertFalse(succeeded and wasClosed, call.binding.title)
                checkWorld(given)
            end
        end
    end
    lu.assertTrue(count > 20)
    bench.tally(count, "calls during which an object went stale")
end

function TestBindingStaleness.testAHandleFromAnotherWorldIsRefused()
    local count = 0
    for _, call in ipairs(bench.calls()) do
        for position, valid in ipairs((call.prepare())) do
            if position > 1 and bindings.kindOf(valid) == "Handle" then
                local arguments, given = call.prepare()
                local other = samples.fresh()
                arguments[position] = other.Handle
                local before = bench.survey(given.World)
                local _, reason = bench.attempt(call, arguments)
                lu.assertStrContains(tostring(reason), "another world", false, call.binding.title)
                lu.assertEquals(bench.survey(given.World), before)
                lu.assertEquals(bench.survey(other.World), before)
                count = count + 1
            end
        end
    end
    lu.assertTrue(count >= 4)
    bench.tally(count, "calls with a foreign handle")
end

function TestBindingStaleness.testAMapAndRegionsOutliveTheLastReferenceToTheirWorld()
    local map, regions = samples.fresh().DistanceMap, samples.fresh().Regions
    collectgarbage()
    collectgarbage()
    lu.assertEquals({ map:downhill(3, 2), regions:label(1, 1) }, { { 1 }, 1 })
end

function TestBindingStaleness.testAFinalisedSoundIsSilent()
    assert(require("engine.audio").open())
    local given = samples.fresh()
    lu.assertTrue(given.Sound:play())
    finaliserOf("Sound")(given)
    lu.assertFalse(given.Sound:play())
end

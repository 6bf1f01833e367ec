-- A place where any binding can be called with anything: a scratch folder, a small headless
-- window and SDL's dummy devices.
local audio = require("engine.audio")
local bindings = require("bindings")
local bundle = require("engine.bundle")
local lu = require("luaunit")
local samples = require("samples")
local storage = require("engine.storage")
local watchdog = require("engine.watchdog")
local window = require("engine.window")

local bench = {}

local WINDOW_SIDE = 16

---@param name string of a library in tests/faults
function bench.library(name)
    local path = ("build/tests/%s.so"):format(name)
    local open, reason = package.loadlib(path, "luaopen_" .. name)
    return (open or error(("%s; run `make %s`"):format(reason, path)))()
end

local process = bench.library("process")
bench.closeAudio = process.closeAudio

local before

local function openDescriptors()
    collectgarbage()
    return #assert(storage.list("/dev/fd"))
end

function bench.setUp()
    local scratch = os.tmpname()
    os.remove(scratch)
    assert(storage.makeFolder(scratch))
    window.close()
    before = { scratch = scratch, variables = {}, megabytes = watchdog.memoryLimit() }
    before.descriptors = openDescriptors()
    before.folder = process.changeFolder(scratch)
    local variables = { XDG_DATA_HOME = scratch }
    variables.SDL_VIDEODRIVER, variables.SDL_AUDIODRIVER = "dummy", "dummy"
    for name, value in pairs(variables) do
        before.variables[name] = os.getenv(name) or false
        process.setVariable(name, value)
    end
end

---LeakSanitizer finds lost memory as the program ends. This finds lost files.
function bench.tearDown()
    window.close()
    process.closeAudio()
    process.stopDevices()
    bundle.unmount(".")
    watchdog.memoryLimit(before.megabytes)
    for name, value in pairs(before.variables) do
        process.setVariable(name, value or nil)
    end
    process.changeFolder(before.folder)
    os.execute("rm -rf " .. before.scratch)
    lu.assertTrue(openDescriptors() <= before.descriptors, "a file was left open")
end

---Undoes what the last call may have done to the process.
---@param binding Binding the next to be called
local function tidy(binding)
    watchdog.memoryLimit(before.megabytes)
    if binding.module == "engine.audio" then
        assert(audio.open())
    else
        process.closeAudio()
    end
    local isOpen, width, height, density = pcall(window.size)
    if not (isOpen and width == WINDOW_SIDE and height == WINDOW_SIDE and density == 1) then
        assert(window.openHeadless(WINDOW_SIDE, WINDOW_SIDE))
    end
    window.beginFrame(false)
    resetStyle()
end

---One valid way to call a binding.
---@class Call
---@field binding Binding
---@field action function
---@field prepare fun(): table, table fresh arguments, counted in `n`, and the objects behind them

---@return Call[]
function bench.calls()
    local calls = {}
    for _, binding in ipairs(bindings.all()) do
        local action = samples.functionOf(binding)
        for index in ipairs(samples.argumentLists(binding, samples.fresh())) do
            local function prepare()
                tidy(binding)
                local given = samples.fresh()
                return table.pack(table.unpack(samples.argumentLists(binding, given)[index])), given
            end
            table.insert(calls, { binding = binding, action = action, prepare = prepare })
        end
    end
    return calls
end

---Reads pcall's results. A binding fails by raising an error, or by returning nothing and why.
---@return boolean succeeded
---@return any reason
function bench.outcome(returned, result, reason)
    if not returned then
        return false, result
    end
    return result and true or reason == nil, reason
end

---@param call Call
---@param arguments table
---@return boolean succeeded
---@return any reason
function bench.attempt(call, arguments)
    return bench.outcome(pcall(call.action, table.unpack(arguments, 1, arguments.n)))
end

---Checks the move invariant.
---@param world World
---@return string contents its size, and where each entity is
function bench.survey(world)
    local width, height = world:size()
    local lines, placed = { width .. "x" .. height }, 0
    for _, handle in ipairs(world:entities()) do
        local x, y = world:position(handle)
        local listings = 0
        for _, resident in ipairs(x and world:residents(x, y) or {}) do
            listings = listings + (resident == handle and 1 or 0)
        end
        assert(listings == (x and 1 or 0), "an entity's tile does not list it once")
        placed = placed + listings
        table.insert(lines, ("%s at %s %s"):format(handle, x, y))
    end
    local listed = #world:residentsWithin(0, 0, width, height)
    assert(listed == placed, "a tile lists an entity that is not on it")
    return table.concat(lines, ", ")
end

---With FAULT_FIGURES set, a sweep says how much it did.
function bench.tally(count, what)
    if os.getenv("FAULT_FIGURES") then
        print(("%d %s"):format(count, what))
    end
end

return bench

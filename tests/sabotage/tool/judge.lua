-- Tries each break in turn. It rewrites sources, so only tests/sabotage/run starts it, in a copy.
local breaks = require("breaks")
local lists = require("engine.base.lists")
local lu = require("luaunit")
local storage = require("engine.storage")
local suites = require("suites")

local FILTER = assert(os.getenv("SABOTAGE_FILTER"), "start this with tests/sabotage/run")

local VERDICTS = { failed = "caught", passed = "SURVIVED", crashed = "CRASHED" }

---@param entry Break
---@return boolean
local function isWanted(entry)
    local words = ("%s %s %s"):format(entry.list, entry.broken, entry.test)
    return words:lower():find(FILTER:lower(), 1, true) ~= nil
end

---@param entry Break
---@return string output of its tests, or of the build if that fails
local function runTests(entry)
    local output, built = suites.build(entry.tests)
    return built and suites.run(entry.tests) or output
end

local unbrokenOutputs = {}

---@param entry Break
---@return boolean
local function passesUnbroken(entry)
    unbrokenOutputs[entry.tests] = unbrokenOutputs[entry.tests] or runTests(entry)
    return suites.outcome(entry.tests, unbrokenOutputs[entry.tests], entry.test) == "passed"
end

---@param entry Break
---@return string verdict
---@return string? details
local function try(entry)
    local problem = breaks.problemWith(entry)
    if problem then
        return "STALE", problem
    elseif not passesUnbroken(entry) then
        return "UNTRIED", entry.test .. " does not pass even without the break"
    end
    local original = assert(breaks.read(entry.file))
    assert(storage.replace(entry.file, assert(breaks.apply(entry))))
    local output = runTests(entry)
    assert(storage.replace(entry.file, original))

    local outcome = suites.outcome(entry.tests, output, entry.test)
    local details = { passed = entry.test .. " still passes", crashed = output }
    return VERDICTS[outcome], details[outcome]
end

-- luacheck: globals TestSabotage
TestSabotage = {}

function TestSabotage.testEveryBreakIsCaught()
    local wanted, caught = lists.filter(breaks.all(), isWanted), 0
    lu.assertTrue(#wanted > 0, ("no break matches '%s'"):format(FILTER))
    for _, entry in ipairs(wanted) do
        local verdict, details = try(entry)
        io.write(("%-9s %s: %s\n"):format(verdict, entry.list, entry.broken))
        if details then
            io.write("          ", details, "\n")
        end
        io.flush()
        caught = caught + (verdict == "caught" and 1 or 0)
    end
    io.write(("%d of %d breaks caught\n"):format(caught, #wanted))
    lu.assertEquals(caught, #wanted)
end

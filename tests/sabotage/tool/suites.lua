-- Runs one file of tests, and reads from its output what became of a named test.
local suites = {}

---@alias Outcome "passed"|"failed"|"crashed"

-- A break can cause an endless loop.
local MOST_PROCESSOR_SECONDS = 60

---@param command string
---@return string output
---@return boolean? succeeded
local function shell(command)
    local line = ("exec 2>&1 </dev/null; ulimit -t %d; %s"):format(MOST_PROCESSOR_SECONDS, command)
    local pipe = assert(io.popen(line))
    local output = pipe:read("a")
    return output, (pipe:close())
end

---LuaUnit lists the tests that raised an error, and then those whose assertions failed.
---@param output string
---@param test string
---@return Outcome
local function luaUnitOutcome(output, test)
    local heading = "\n%d+%) " .. test:gsub("%p", "%%%0") .. "\n"
    local summary = output:match("\nRan %d+ tests[^\n]*") or ""
    local failures = tonumber(summary:match("(%d+) failure")) or 0
    local errors = tonumber(summary:match("(%d+) error")) or 0
    -- The last line also counts the scripts that did not load.
    local allLoaded = tonumber(output:match("\n%d+ passed, (%d+) failed\n")) == failures + errors
    -- `assertPicture` is an assertion too, though it raises an ordinary error.
    local isWrongPicture = output:find(heading .. "%S+ expected the level to be\n")
    if allLoaded and (isWrongPicture or output:find("\nFailed tests:.*" .. heading)) then
        return "failed"
    end
    return (allLoaded and not output:find(heading)) and "passed" or "crashed"
end

---@param output string
---@param test string
---@return Outcome
local function cmockaOutcome(output, test)
    if output:find("[  FAILED  ] " .. test .. "\n", 1, true) then
        return "failed"
    end
    return output:find("[       OK ] " .. test .. "\n", 1, true) and "passed" or "crashed"
end

---@param path string
---@return string? program nil for LuaUnit tests
local function cmockaProgram(path)
    local name = path:match("([^/]+)%.c$")
    return name and "build/tests/" .. name
end

---Brings the program that runs these tests up to date with the C sources.
---@param path string
---@return string output
---@return boolean? succeeded
function suites.build(path)
    -- With the sanitizers, a break could stop the program before any assertion fails.
    return shell("make SANITIZE=-O1 " .. (cmockaProgram(path) or "build/undercroft"))
end

---@param path string
---@return string output
function suites.run(path)
    return (shell(cmockaProgram(path) or "build/undercroft test " .. path))
end

---Only a failed assertion is "failed". An error may be a slip in the break itself.
---@param path string
---@param output string
---@param test string
---@return Outcome
function suites.outcome(path, output, test)
    return (cmockaProgram(path) and cmockaOutcome or luaUnitOutcome)(output, test)
end

return suites

-- A test file may end by starting LuaUnit and exiting. These let it, since `test` does both itself.
local standIns = {}

---@return integer failures
local function runNothing()
    return 0
end

---@return table members to take the place of LuaUnit's own that start a run
function standIns.starters()
    local runner = { run = runNothing, runSuite = runNothing, setOutputType = runNothing }
    function runner.new()
        return runner
    end
    return { run = runNothing, LuaUnit = runner }
end

---@param luaunit table
---@return function exit which is an error in a test, or with a status that means failure
function standIns.exit(luaunit)
    return function(status)
        local isFine = status == nil or status == true or status == 0
        if #luaunit.LuaUnit.instances > 0 or not isFine then
            error(("os.exit(%s) was called"):format(status == nil and "" or status), 2)
        end
    end
end

return standIns

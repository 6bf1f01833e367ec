-- Turns an error into a Fault on the line that its author can fix.
local Fault = require("engine.base.Fault")
local scope = require("engine.mods.scope")
local sources = require("engine.base.sources")

local blame = {}

local DEEPEST_FRAME, LONGEST_TRACEBACK, LONGEST_MESSAGE = 200, 12, 2000
local PLUMBING = { base = true, state = true, mods = true, host = true }

---@class StackFrame: Place
---@field name? string
---@field lacksColon boolean whether it is a method that was called with a dot

---@return StackFrame[] frames innermost first
local function stack()
    local frames = {}
    for level = 3, DEEPEST_FRAME do
        local frame = debug.getinfo(level, "Sln")
        if not frame then
            break
        end
        local lacksColon = frame.namewhat == "field" and debug.getlocal(level, 1) == "self"
        local file = frame.source:match("^@(.*)")
        local line, name = frame.currentline, frame.name
        frames[#frames + 1] = file
            and { file = file, line = line, name = name, lacksColon = lacksColon }
    end
    return frames
end

---The innermost line of content on the stack, which is the one that its author can fix.
---@return Place?
function blame.placeOfCaller()
    for level = 2, DEEPEST_FRAME do
        local frame = debug.getinfo(level, "Sl")
        if not frame then
            break
        end
        local file = frame.source:match("^@(.*)")
        if file and sources.isContent(file) then
            return { file = file, line = frame.currentline }
        end
    end
    return scope.current.place
end

---@return string[] lines without the plumbing that calls content
local function traceback()
    local lines = {}
    for _, frame in ipairs(stack()) do
        local isPlumbing = PLUMBING[frame.file:match("^scripts/engine/(%a+)/")]
        if not isPlumbing and #lines < LONGEST_TRACEBACK then
            local within = frame.name and frame.name ~= "action" and (" in %s"):format(frame.name)
                or ""
            lines[#lines + 1] =
                sources.translate(("%s:%d%s"):format(frame.file, frame.line, within))
        end
    end
    return lines
end

---@param place Place? where the fault is
---@return string[] lines the others on the stack that are in a mod
local function callersOf(place)
    local lines = {}
    for _, frame in ipairs(stack()) do
        local line = sources.translate(("%s:%d"):format(frame.file, frame.line))
        local isAtFault = place and frame.file == place.file and frame.line == place.line
        local isMods = sources.isContent(frame.file) and not frame.file:find("^scripts/")
        if isMods and not isAtFault and #lines < LONGEST_TRACEBACK and line ~= lines[#lines] then
            table.insert(lines, line)
        end
    end
    return lines
end

---@return string hint if content called one of the game's methods with a dot
local function colonHint()
    local frames = stack()
    for index, frame in ipairs(frames) do
        local called = frames[index - 1]
        if sources.isContent(frame.file) then
            local hint = "; did you mean ':%s' in place of '.%s'?"
            return called and called.lacksColon and hint:format(called.name, called.name) or ""
        end
    end
    return ""
end

---A fault may have passed through a script's hands, so only text and numbers are taken from it.
---@param fault Fault
---@return Fault
local function cleanCopy(fault)
    local message, place = fault.message, fault.place
    local file = type(place) == "table" and rawget(place, "file")
    local line = type(place) == "table" and rawget(place, "line")
    local isPlaced = type(file) == "string" and math.type(line) == "integer"
    return Fault(
        type(message) == "string" and message or "a fault",
        isPlaced and { file = file, line = line } or nil
    )
end

---@param named Place? what the message says; Lua shortens a long path to "..." and its end
---@param caller Place?
---@return Place?
local function choosePlace(named, caller)
    local ending = named and named.file:match("^%.%.%.(.*)")
    if named and ending and caller and caller.file:sub(-#ending) == ending then
        return { file = caller.file, line = named.line }
    elseif named and not ending and sources.isContent(named.file) then
        return named
    end
    return caller or named
end

-- Faults that no script has held.
local passedOn = setmetatable({}, { __mode = "k" })

---Raises a fault that the host has caught, with all that it knows.
---@param fault Fault
function blame.passOn(fault)
    passedOn[fault] = true
    error(fault)
end

---A message handler for xpcall.
---@param problem any
---@return Fault
function blame.caught(problem)
    if debug.getmetatable(problem) == Fault then
        return passedOn[problem] and problem or cleanCopy(problem)
    end
    local message = ("an error was raised with a %s value"):format(type(problem))
    if type(problem) == "string" or type(problem) == "number" then
        message = tostring(problem):sub(1, LONGEST_MESSAGE)
    end
    local file, line, rest = message:match("^([^\n]-%.[Ll][Uu][Aa]):(%d+): (.*)")
    local named = file and { file = file, line = math.tointeger(tonumber(line)) or 0 }
    local fault = Fault((rest or message) .. colonHint(), choosePlace(named, blame.placeOfCaller()))
    fault.traceback, fault.callers = traceback(), callersOf(fault.place)
    return fault
end

return blame

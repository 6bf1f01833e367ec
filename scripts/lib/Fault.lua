-- Something wrong with a script, and where.
local bundle = require("engine.bundle")
local sources = require("lib.sources")
local texts = require("lib.texts")
local watchdog = require("engine.watchdog")

---@class Place
---@field file string
---@field line integer

---@class Fault
---@field message string
---@field place? Place
---@field traceback? string[]
---@field isWarning? boolean the game is whole in spite of it
---@overload fun(message: string, place?: Place): Fault
local Fault = class()

---Processor time for one turn, one file or one frame.
Fault.SECONDS_ALLOWED = 1.5
Fault.OUT_OF_MEMORY = "not enough memory"
Fault.megabytesAllowed = watchdog.memoryLimit()

local RESERVE_MEGABYTES = 32
local DEEPEST_FRAME, LONGEST_TRACEBACK, LONGEST_MESSAGE = 200, 12, 2000

---The mod whose code is running and the definition that it belongs to, if any.
---@type { mod?: Mod, place?: Place }
Fault.scope = {}

function Fault:init(message, place)
    self.message = message
    self.place = place
end

-- Content can get hold of a fault, which must not lead it to the functions below.
Fault.__index = {}

function Fault:__tostring()
    local where = self.place and ("%s:%d: "):format(self.place.file, self.place.line) or ""
    return sources.translate(where .. self.message)
end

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
function Fault.placeOfCaller()
    for _, frame in ipairs(stack()) do
        if sources.isContent(frame.file) then
            return { file = frame.file, line = frame.line }
        end
    end
    return Fault.scope.place
end

---@param file string
---@return string[]
function Fault.linesOf(file)
    return texts.lines(((bundle.read(file) or ""):gsub("^\u{FEFF}", "")))
end

---Narrows a definition's place to the line on which a word of it stands.
---@param place Place?
---@param word any
---@return Place?
function Fault.placeOfWord(place, word)
    if not place or type(word) ~= "string" or not word:find("^[%w_].*[%w_]$") then
        return place
    end
    local pattern = "%f[%w_]" .. word:gsub("%p", "%%%0") .. "%f[^%w_]"
    local lines = Fault.linesOf(place.file)
    for offset = 0, #lines - 1 do
        local number = (place.line - 1 + offset) % #lines + 1
        if lines[number]:gsub("%-%-.*", ""):find(pattern) then
            return { file = place.file, line = number }
        end
    end
    return place
end

---@return string[] lines without the plumbing that calls content
local function traceback()
    local lines = {}
    for _, frame in ipairs(stack()) do
        local isPlumbing = frame.file:find("^scripts/lib/") or frame.file:find("^scripts/host/")
        if not isPlumbing and #lines < LONGEST_TRACEBACK then
            local within = frame.name and frame.name ~= "action" and (" in %s"):format(frame.name)
                or ""
            lines[#lines + 1] =
                sources.translate(("%s:%d%s"):format(frame.file, frame.line, within))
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

---A message handler for xpcall.
---@param problem any
---@return Fault
function Fault.caught(problem)
    if debug.getmetatable(problem) == Fault then
        return cleanCopy(problem)
    end
    local message = ("an error was raised with a %s value"):format(type(problem))
    if type(problem) == "string" or type(problem) == "number" then
        message = tostring(problem):sub(1, LONGEST_MESSAGE)
    end
    local file, line, rest = message:match("^([^\n]-%.[Ll][Uu][Aa]):(%d+): (.*)")
    local named = file and { file = file, line = math.tointeger(tonumber(line)) or 0 }
    local isWhole = file and sources.isContent(file) and not file:find("^%.%.%.")
    local fault =
        Fault((rest or message) .. colonHint(), isWhole and named or Fault.placeOfCaller() or named)
    if
        file
        and file:find("^%.%.%.")
        and fault.place
        and fault.place.file:sub(4 - #file - 1) == file:sub(4)
    then
        fault.place = { file = fault.place.file, line = named.line } -- Lua shortened the name
    end
    fault.traceback = traceback()
    return fault
end

---@param outer table the scope to go back to
---@param outerLimit integer
---@param succeeded boolean
---@return boolean succeeded
---@return any ...
local function conclude(outer, outerLimit, succeeded, ...)
    local place = Fault.scope.place
    Fault.scope = outer
    watchdog.memoryLimit(outerLimit)
    if succeeded then
        return true, ...
    end
    -- Lua calls no handler when memory runs out, so then the fault is only a string.
    local fault = type(...) == "string" and Fault(..., place) or ...
    if fault.message == Fault.OUT_OF_MEMORY then
        fault.message = ("scripts may use at most %d MB of memory"):format(Fault.megabytesAllowed)
    end
    return false, fault
end

---@param megabytes integer
---@param action function
local function watch(megabytes, action, ...)
    local outer, outerLimit = Fault.scope, watchdog.memoryLimit()
    watchdog.memoryLimit(megabytes)
    return conclude(
        outer,
        outerLimit,
        watchdog.call(Fault.SECONDS_ALLOWED, Fault.caught, action, ...)
    )
end

---Calls `action` under the watchdog. Returns true and its results, or false and a Fault.
---@param action function
---@return boolean succeeded
---@return any ...
function Fault.try(action, ...)
    return watch(Fault.megabytesAllowed, action, ...)
end

---Like `try`, for the interface, which must still work when content has taken all its memory.
---@param action function
---@return boolean succeeded
---@return any ...
function Fault.tryWithReserve(action, ...)
    return watch(Fault.megabytesAllowed + RESERVE_MEGABYTES, action, ...)
end

---@param outer table
local function leave(outer, ...)
    Fault.scope = outer
    return ...
end

---Calls `action` with a mod's names in scope, and a place to blame if no better is known.
---@param scope { mod?: Mod, place?: Place }
---@param action function
---@return any ...
function Fault.within(scope, action, ...)
    local outer = Fault.scope
    Fault.scope = scope
    return leave(outer, action(...))
end

return Fault

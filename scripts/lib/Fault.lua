-- Something wrong with a script, and where.
local bundle = require("engine.bundle")
local texts = require("lib.texts")

---@class Place
---@field file string
---@field line integer

---@class Fault
---@field message string
---@field place? Place
---@field traceback? string
---@overload fun(message: string, place?: Place): Fault
local Fault = class()

function Fault:init(message, place)
    self.message = message
    self.place = place
end

function Fault:__tostring()
    if not self.place then
        return self.message
    end
    return ("%s:%d: %s"):format(self.place.file, self.place.line, self.message)
end

---@param file string
---@return boolean
local function isContent(file)
    return not file:find("^scripts/") or file:find("^scripts/dungeon/content/") ~= nil
end

---The innermost line of content on the stack, which is the one that its author can fix.
---@return Place?
function Fault.placeOfCaller()
    for level = 2, 200 do
        local frame = debug.getinfo(level, "Sl")
        if not frame then
            return nil
        end
        local file = frame.source:match("^@(.*)")
        if file and isContent(file) then
            return { file = file, line = frame.currentline }
        end
    end
end

---@param file string
---@return string[]
local function linesOf(file)
    return texts.lines(bundle.read(file) or "")
end

---@return string? text of the line at fault
function Fault:sourceLine()
    local text = self.place and linesOf(self.place.file)[self.place.line]
    return text and texts.trim(text)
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
    local lines = linesOf(place.file)
    for offset = 0, #lines - 1 do
        local number = (place.line - 1 + offset) % #lines + 1
        if lines[number]:gsub("%-%-.*", ""):find(pattern) then
            return { file = place.file, line = number }
        end
    end
    return place
end

---A message handler for xpcall.
---@param problem any
---@return Fault
function Fault.caught(problem)
    if getmetatable(problem) == Fault then
        return problem
    end
    local message = type(problem) == "string" and problem
        or ("error raised with a %s"):format(type(problem))
    local file, line, rest = message:match("^([^\n]-%.lua):(%d+): (.*)")
    local place = Fault.placeOfCaller() or (file and { file = file, line = tonumber(line) })
    local fault = Fault(rest or message, place)
    fault.traceback = debug.traceback(nil, 2)
    return fault
end

---Calls `action`. Returns true and its results, or false and a Fault.
---@param action function
---@return boolean succeeded
---@return any ...
function Fault.try(action, ...)
    return xpcall(action, Fault.caught, ...)
end

return Fault

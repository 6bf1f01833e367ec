-- Something wrong with a script, and where.
local bundle = require("engine.bundle")
local sources = require("engine.base.sources")
local texts = require("engine.base.texts")

---@class Place
---@field file string
---@field line integer

---@class Fault
---@field message string
---@field place? Place
---@field traceback? string[]
---@field callers? string[] the lines of mods that led to it, innermost first
---@field recording? string the path of one that reproduces it
---@field isWarning? boolean the game is whole in spite of it
---@overload fun(message: string, place?: Place): Fault
local Fault = class()

function Fault:init(message, place)
    self.message = message
    self.place = place
end

---@param message string
---@param place? Place
---@return Fault
function Fault.warning(message, place)
    local fault = Fault(message, place)
    fault.isWarning = true
    return fault
end

-- Content can get hold of a fault, which must not lead it to the functions below.
Fault.__index = {}

function Fault:__tostring()
    local where = self.place and ("%s:%d: "):format(self.place.file, self.place.line) or ""
    return sources.translate(where .. self.message)
end

---@param file string
---@return string[]
function Fault.linesOf(file)
    return texts.lines(texts.unmarked(bundle.read(file) or ""))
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

return Fault

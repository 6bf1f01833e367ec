local storage = require("engine.storage")
local texts = require("engine.base.texts")

---Values saved by key. docs/codea.md describes the file.
---@class DataStore
---@field values table<string, string|number|boolean>
---@field trouble? string why the file could not be read; it is then never replaced
---@field private folder DataFolder
---@field private path string
---@field private initial table<string, any>
---@field private changed table<string, boolean> by key
---@overload fun(folder: DataFolder, path: string, initial: table): DataStore
local DataStore = class()

local VERSION, LARGEST_FILE = 1, 16 << 20
local WORDS = { ["true"] = true, ["false"] = false, inf = math.huge, ["-inf"] = -math.huge }
WORDS.nan = 0 / 0

---@param text string
---@return string
local function quoted(text)
    return '"'
        .. text:gsub('[%c"%%]', function(character)
            return ("%%%02X"):format(character:byte())
        end)
        .. '"'
end

---@param text string
---@return string
local function unquoted(text)
    return (
        text:sub(2, -2):gsub("%%(%x%x)", function(digits)
            return string.char(tonumber(digits, 16))
        end)
    )
end

---@param value string|number|boolean
---@return string
local function written(value)
    if type(value) == "string" then
        return quoted(value)
    elseif value ~= value then
        return "nan"
    elseif math.type(value) == "float" and tonumber(tostring(value)) ~= value then
        return (("%.17g"):format(value):gsub("^-?%d+$", "%0.0"))
    end
    return tostring(value)
end

---@param word string
---@return string|number|boolean|nil
local function valueOf(word)
    if WORDS[word] ~= nil then
        return WORDS[word]
    end
    return word:find('^"[^"]*"$') and unquoted(word) or tonumber(word)
end

---@param text string
---@return table? values
---@return string? complaint starting with a line's number
local function parse(text)
    local lines = texts.lines(texts.unmarked(text))
    local version = tonumber(lines[1]:match("^undercroft%-codea%-data (%d+)%s*$") or "")
    if not version or version > VERSION then
        return nil, version and "1: saved by a newer Undercroft" or "1: not a project's saved data"
    end
    local values = {}
    for number = 2, #lines do
        local line = texts.trim(lines[number])
        local key, word = line:match('^("[^"]*")%s+(.*)$')
        local value = key and valueOf(word)
        if value ~= nil then
            values[unquoted(key)] = value
        elseif line ~= "" then
            return nil, number .. ': expected "KEY" VALUE'
        end
    end
    return values
end

function DataStore:init(folder, path, initial)
    self.folder, self.path, self.initial, self.changed = folder, path, initial, {}
    self.values = self:read()
end

---@private
---@return table values
function DataStore:read()
    local values = {}
    if storage.resolve(self.path) then
        local text, reason = storage.read(self.path, LARGEST_FILE)
        local parsed, complaint = parse(text or "")
        self.trouble = reason or complaint and self.path .. ":" .. complaint
        return parsed or values
    end
    for key, value in next, self.initial do
        if type(value) ~= "table" then
            values[key] = value
        end
    end
    return values
end

---@param key string
---@param value string|number|boolean|nil
function DataStore:set(key, value)
    if self.values[key] ~= value or math.type(value or 0) ~= math.type(self.values[key] or 0) then
        self.values[key], self.changed[key] = value, true
    end
end

---Writes what has changed, over whatever another running project has saved meanwhile.
---@return string? reason why it could not
function DataStore:save()
    if next(self.changed) == nil or self.trouble then
        return nil
    end
    local merged, lines = self:read(), { "undercroft-codea-data " .. VERSION }
    for key in next, self.changed do
        merged[key] = self.values[key]
    end
    for key, value in pairs(merged) do
        lines[#lines + 1] = quoted(key) .. " " .. written(value)
    end
    local text = table.concat(lines, "\n") .. "\n"
    if self.trouble or #text > LARGEST_FILE then
        return self.trouble or ("%s: over the limit of %d bytes"):format(self.path, LARGEST_FILE)
    end
    local succeeded, reason = self.folder:write(self.path, text)
    self.changed = succeeded and {} or self.changed
    return reason
end

return DataStore

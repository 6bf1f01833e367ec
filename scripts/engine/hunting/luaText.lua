-- Writes values as Lua. Text from mods and recordings stays text.
local printable = require("engine.base.printable")

local luaText = {}

luaText.WIDTH = 100

local KEYWORDS = " and break do else elseif end false for function goto if in local nil not or "
    .. "repeat return then true until while "
local DEEPEST = 4

---@param text string
---@return boolean whether it can be written as a name
function luaText.isName(text)
    return text:find("^[%a_][%w_]*$") ~= nil and not KEYWORDS:find(" " .. text .. " ", 1, true)
end

---@param text string
---@return string
local function quoted(text)
    local risky = printable(text) == text and '[%c"\\]' or '[%c"\\\128-\255]'
    local escaped = text:gsub(risky, function(byte)
        return byte:find('["\\]') and "\\" .. byte or ("\\%03d"):format(byte:byte())
    end)
    return '"' .. escaped .. '"'
end

---@param number number
---@return string
local function numeral(number)
    local short = tostring(number)
    return tonumber(short) == number and short or ("%q"):format(number)
end

---@param value any
---@param depth? integer
---@return boolean whether `literal` can write it
function luaText.isPlain(value, depth)
    if type(value) ~= "table" then
        return type(value) == "string" or type(value) == "number" or type(value) == "boolean"
    elseif debug.getmetatable(value) or depth == DEEPEST then
        return false
    end
    for key, field in next, value do
        if type(key) == "table" or not luaText.isPlain(field, (depth or 0) + 1) then
            return false
        end
    end
    return true
end

---@param value any plain data
---@return string
function luaText.literal(value)
    if type(value) ~= "table" then
        return type(value) == "string" and quoted(value)
            or type(value) == "number" and numeral(value)
            or tostring(value)
    end
    local fields, listed = {}, 0
    for key, field in pairs(value) do
        local isListed = key == listed + 1 and #fields == listed
        local isName = type(key) == "string" and luaText.isName(key)
        local label = isName and key or ("[%s]"):format(luaText.literal(key))
        table.insert(fields, (isListed and "" or label .. " = ") .. luaText.literal(field))
        listed = isListed and key or listed
    end
    return fields[1] and ("{ %s }"):format(table.concat(fields, ", ")) or "{}"
end

---@param key any
---@return string access such as ".health" or '["swamp:wet"]'
function luaText.field(key)
    local isName = type(key) == "string" and luaText.isName(key)
    return isName and "." .. key or ("[%s]"):format(luaText.literal(key))
end

---@param text string
---@return string[] lines of a comment
function luaText.comment(text)
    local lines = { "--" }
    for word in printable(text):gmatch("%S+") do
        local isFull = #lines[#lines] + 1 + #word > luaText.WIDTH and lines[#lines] ~= "--"
        lines[#lines + 1] = isFull and "--" or nil
        lines[#lines] = lines[#lines] .. " " .. word
    end
    return lines
end

---@param text string
---@return string name its words run together, each with a capital
function luaText.titleCase(text)
    local words = {}
    for word in text:gmatch("%w+") do
        table.insert(words, (word:gsub("^%l", string.upper)))
    end
    return table.concat(words)
end

return luaText

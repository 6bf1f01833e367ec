-- Turns a script's file into a function. A syntax error is a Fault that names its cause.
local Fault = require("engine.base.Fault")
local characters = require("engine.base.characters")
local texts = require("engine.base.texts")

---Lua shows only the first byte of a character that it cannot read, and nothing of a NUL.
---@param message string Lua's
---@param line string
---@return string? character
local function strayCharacter(message, line)
    local byte = message:match("near '<\\(%d+)>'$") or message == "unexpected symbol" and "0"
    local code = line:gsub('"[^"]*"', ""):gsub("'[^']*'", "")
    for character in code:gmatch(".[\128-\191]*") do
        if tostring(character:byte()) == byte then
            return character
        end
    end
end

---@param message string Lua's
---@param line string
---@return string message
local function explain(message, line)
    local stray = strayCharacter(message, line)
    if stray then
        return ("Lua cannot read %s outside a string"):format(characters.describe(stray))
    elseif line:find("”", 1, true) or line:find("’", 1, true) then
        return message .. "; a curly quote does not end a string"
    end
    return message
end

---@param source string
---@param path string
---@param globals table
---@return function chunk
return function(source, path, globals)
    local chunk, complaint = load(source, "@" .. path, "t", globals)
    if chunk then
        return chunk
    end
    local digits, message = tostring(complaint):match(":(%d+): (.*)")
    local number = math.tointeger(tonumber(digits)) or 1
    local line = texts.lines(source)[number] or ""
    error(Fault(explain(message or tostring(complaint), line), { file = path, line = number }))
end

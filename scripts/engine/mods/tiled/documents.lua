-- Reads the files of Tiled's that a map is made of. A flaw is raised as words.
local bundle = require("engine.bundle")
local json = require("engine.base.json")
local texts = require("engine.base.texts")

local documents = {}

local LARGEST_FILE, MOST_OPENINGS_IN_A_ROW = 512 << 10, 32

---@param format string
---@return any never
function documents.refuse(format, ...)
    error({ flaw = format:format(...) })
end

local refuse = documents.refuse

---@param path string
---@return string text
function documents.textOf(path)
    local bytes = bundle.read(path)
    if not bytes or #bytes > LARGEST_FILE then
        refuse("it is larger than the limit of %d KiB", LARGEST_FILE >> 10)
    end
    local isText, text = pcall(texts.fromFile, bytes, "")
    return isText and text or refuse("%s", text:match("^:1: (.*)"))
end

---@param text string
---@return table document
function documents.parse(text)
    if not text:find("%S") then
        refuse("it is empty")
    elseif text:find("^%s*<") then
        refuse("it is XML; have Tiled save it as JSON (File, Save As, JSON map files)")
    elseif not text:find("^%s*{") then
        refuse("it is not JSON")
    elseif not text:sub(-100):find("}%s*$") then
        refuse("it is cut short")
    elseif text:find(("%["):rep(MOST_OPENINGS_IN_A_ROW)) then
        refuse("it is nested too deeply")
    end
    local document, complaint = json.read(text)
    return document or refuse("its JSON is damaged or cut short: %s", complaint)
end

---@param holder table
---@param name string
---@param wanted "number"|"string"|"table"|"integer"
---@param default? any without one, the field must be there
---@return any value
function documents.field(holder, name, wanted, default)
    local value = type(holder) == "table" and holder[name] or default
    if type(value) ~= wanted and math.type(value) ~= wanted then
        refuse("it is not as Tiled saves it: '%s' is missing, or is no %s", name, wanted)
    end
    return value
end

---Tiled 1.9 calls it `class`, and the others `type`.
---@param holder table a tile or an object
---@return string? class
function documents.classOf(holder)
    local class = documents.field(holder, holder.class and "class" or "type", "string", "")
    return class ~= "" and class or nil
end

---@param holder table
---@param into table<string, any>
---@return table<string, any> into with its custom properties
function documents.addProperties(holder, into)
    for _, property in ipairs(documents.field(holder, "properties", "table", {})) do
        local name = documents.field(property, "name", "string")
        if type(property.value) == "table" or property.type == "object" then
            refuse("the property '%s' must be a string, a number or a bool", name)
        end
        into[name] = property.value
    end
    return into
end

return documents

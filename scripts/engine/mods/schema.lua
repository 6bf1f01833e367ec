-- Checks a definition's fields against a description of them.
local lists = require("engine.base.lists")
local spelling = require("engine.base.spelling")

---@class Field
---@field type string a key of TYPES
---@field required? boolean
---@field default? any
---@field low? number
---@field high? number
---@field oneOf? string[]
---@field refers? string the kind of content that the value, or each item of it, names
---@field otherwise? string the name to use when that one is unknown
---@field fallback? fun(registry: Registry, entry: Entry): any in place of none, or of an unknown
---@field isFile? boolean whether it is the path of one of its mod's files
---@field vet? fun(path: string): string? why that file will not do
---@field fields? table<string, Field> for a table
---@field each? Field for a list
---@field fewest? integer
---@field most? integer

local schema = {}

---The names that a piece of content used to have. Every kind has this field.
---@type Field
schema.FORMERLY = { type = "list", each = { type = "string" } }

local function isRange(value)
    return type(value) == "table"
        and #value == 2
        and math.type(value[1]) == "integer"
        and math.type(value[2]) == "integer"
        and value[1] <= value[2]
end

local function isList(value)
    return type(value) == "table" and #spelling.keysOf(value) == 0
end

local function isTableOfFunctions(value)
    for name, item in pairs(type(value) == "table" and value or { false }) do
        if type(name) ~= "string" or type(item) ~= "function" then
            return false
        end
    end
    return true
end

local function ofType(...)
    local first, second = ...
    return function(value)
        return type(value) == first or type(value) == second
    end
end

local TYPES = {
    string = { "a string", ofType("string") },
    boolean = { "true or false", ofType("boolean") },
    ["function"] = { "a function", ofType("function") },
    predicate = { "true, false or a function", ofType("boolean", "function") },
    words = { "a string or a function", ofType("string", "function") },
    functions = { "a table of functions, by name", isTableOfFunctions },
    table = { "a table", ofType("table") },
    list = { "a list", isList },
    range = { "a range of whole numbers, such as { 2, 5 }", isRange },
    number = {
        "a number",
        function(value)
            return type(value) == "number" and math.abs(value) < math.huge
        end,
    },
    integer = {
        "a whole number",
        function(value)
            return math.type(value) == "integer"
        end,
    },
    glyph = {
        "one character",
        function(value)
            return type(value) == "string" and utf8.len(value) == 1
        end,
    },
}

---@alias Complain fun(message: string, word: any)

---@param name string
---@param value any
---@param field Field
---@return string? complaint
local function complaintAbout(name, value, field)
    local description, accepts = table.unpack(TYPES[field.type])
    if not accepts(value) then
        return ("'%s' must be %s"):format(name, description)
    end
    if field.oneOf and not lists.indexOf(field.oneOf, value) then
        return spelling.unknown(name, value, field.oneOf)
    end
    local bounds = field.type == "range" and value or { value, value }
    if field.low and bounds[1] < field.low then
        return ("'%s' must be at least %s"):format(name, field.low)
    end
    if field.high and bounds[2] > field.high then
        return ("'%s' must be at most %s"):format(name, field.high)
    end
end

---@param name string
---@param value any
---@param field Field
---@param complain Complain
---@return any checked nil if the value is of no use
function schema.checkValue(name, value, field, complain)
    local complaint = complaintAbout(name, value, field)
    if complaint then
        complain(complaint, name)
        return nil
    end
    if field.fields then
        return schema.check(value, field.fields, complain)
    end
    if not field.each then
        return value
    end
    local fewest, most = field.fewest or 0, field.most or math.huge
    if #value < fewest or #value > most then
        complain(("'%s' must list %d to %d"):format(name, fewest, most), name)
        return nil
    end
    local function complainOfItem(message, word)
        complain(message:find("^'" .. name .. "'") and "each of " .. message or message, word)
    end
    local items = {}
    for _, item in ipairs(value) do
        items[#items + 1] = schema.checkValue(name, item, field.each, complainOfItem)
    end
    return #items >= fewest and items or nil
end

-- By a description of fields, their names in order.
local namesOf = setmetatable({}, { __mode = "k" })

---A copy with defaults in place of missing and faulty fields, or nil if a required one is.
---@param definition table
---@param fields table<string, Field>
---@param complain Complain
---@param isPartial? boolean check only what is there, and add nothing
---@return table?
function schema.check(definition, fields, complain, isPartial)
    local checked, meant = {}, {}
    for name, value in pairs(definition) do
        if fields[name] then
            checked[name] = schema.checkValue(name, value, fields[name], complain)
        else
            local names = spelling.keysOf(fields)
            meant[spelling.nearest(tostring(name), names) or name] = true
            complain(spelling.unknown("field", name, names), name)
        end
    end

    local usable = true
    namesOf[fields] = namesOf[fields] or spelling.keysOf(fields)
    for _, name in ipairs(isPartial and {} or namesOf[fields]) do
        local field = fields[name]
        if checked[name] == nil then
            checked[name] = field.default
            usable = usable and not field.required
        end
        if field.required and definition[name] == nil and not meant[name] then
            complain(("'%s' is missing"):format(name), nil)
        end
    end
    return usable and checked or nil
end

---@param given table
---@param checked table
---@param ways string[] fields of which exactly one must be there
---@param complain Complain
---@return boolean usable
function schema.checkWays(given, checked, ways, complain)
    local taken = lists.filter(ways, function(name)
        return given[name] ~= nil
    end)
    if #taken == 0 then
        local others = table.concat(ways, "' or '", 2)
        complain(("'%s' is missing, or '%s' in its place"):format(ways[1], others), nil)
    elseif #taken > 1 then
        complain(("'%s' cannot go with '%s'"):format(taken[1], taken[2]), taken[2])
    end
    return #taken == 1 and checked[taken[1]] ~= nil
end

return schema

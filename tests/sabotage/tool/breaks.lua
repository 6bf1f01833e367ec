-- Reads the lists of breaks, which are the Lua files in tests/sabotage.
local storage = require("engine.storage")

---@class Break
---@field broken string what is wrong with the game once it is applied
---@field file string the source file
---@field find string exact text, which must occur once
---@field replace string
---@field tests string a LuaUnit or cmocka source file
---@field test string the one test in it that must fail
---@field list string the name of the list that it is in

local breaks = {}

local FOLDER = "tests/sabotage"
local FIELDS = { "broken", "file", "find", "replace", "tests", "test" }
local LARGEST_FILE = 1 << 20

---@param path string
---@return string? text
function breaks.read(path)
    return (storage.read(path, LARGEST_FILE))
end

---@return Break[]
function breaks.all()
    local names, all = assert(storage.list(FOLDER)), {}
    table.sort(names)
    for _, name in ipairs(names) do
        local list = name:match("^(%w.*)%.lua$")
        for _, entry in ipairs(list and dofile(FOLDER .. "/" .. name) or {}) do
            entry.list = list
            table.insert(all, entry)
        end
    end
    return all
end

---@param entry Break
---@return string? source the file's text with the break in it
---@return string? problem
function breaks.apply(entry)
    local source = breaks.read(entry.file)
    if not source then
        return nil, "there is no " .. entry.file
    end
    local first, last = source:find(entry.find, 1, true)
    if not first then
        return nil, "its text is no longer in " .. entry.file
    elseif source:find(entry.find, first + 1, true) then
        return nil, "its text occurs more than once in " .. entry.file
    end
    return source:sub(1, first - 1) .. entry.replace .. source:sub(last + 1)
end

---@param entry Break
---@return string? problem why it cannot be tried
function breaks.problemWith(entry)
    for _, field in ipairs(FIELDS) do
        if type(entry[field]) ~= "string" then
            return ("it needs `%s`"):format(field)
        end
    end
    local source, problem = breaks.apply(entry)
    if not source then
        return problem
    elseif entry.file:find("%.lua$") and not load(source) then
        return "it makes a syntax error in " .. entry.file
    end
    local wholeName = "%f[%w_]" .. entry.test:gsub("%p", "%%%0") .. "%f[^%w_]"
    if not (breaks.read(entry.tests) or ""):find(wholeName) then
        return ("there is no %s in %s"):format(entry.test, entry.tests)
    end
    return nil
end

return breaks

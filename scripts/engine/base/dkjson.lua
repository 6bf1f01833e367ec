-- Loads the system's dkjson.
local ordered = require("engine.base.ordered")
local storage = require("engine.storage")

local dkjson = {}

local LARGEST_SOURCE = 1 << 20
local MISSING = "JSON needs dkjson, which is not installed; on Debian its package is lua-dkjson"

---@return string
local function readSource()
    -- The working folder may be a stranger's project, with a dkjson.lua of its own.
    local systemPaths = (";" .. package.path):gsub(";[^/;][^;]*", "")
    local path = package.searchpath("dkjson", systemPaths) or error(MISSING, 0)
    local source, reason = storage.read(path, LARGEST_SOURCE)
    return source or error(reason, 0)
end

---A copy that shares no table with any other. It writes an object's keys in sorted order.
---@param replacements? table<string, function> for the globals that it uses
---@return table library
function dkjson.load(replacements)
    local globals = {
        error = error,
        getmetatable = getmetatable,
        math = math,
        pairs = ordered.pairs,
        pcall = pcall,
        select = select,
        setmetatable = setmetatable,
        string = string,
        table = table,
        tonumber = tonumber,
        tostring = tostring,
        type = type,
    }
    for name, replacement in pairs(replacements or {}) do
        globals[name] = replacement
    end
    -- By this name it counts as the host's code, which scripts cannot inspect.
    return assert(load(readSource(), "@scripts/dkjson", "t", globals))()
end

---@param text string JSON
---@return table value which is written as that text
function dkjson.verbatim(text)
    return setmetatable({}, {
        __tojson = function()
            return text
        end,
    })
end

return dkjson

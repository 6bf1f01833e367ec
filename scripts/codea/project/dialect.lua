-- Compiles source that was written for Lua 5.1, or pasted from a web page, as well as 5.4's.
local texts = require("engine.base.texts")

local dialect = {}

local MOST_REPAIRS = 200

---Lua 5.1 drops the backslash from an escape that it does not know.
---@param line string
---@return string
local function withKnownEscapes(line)
    return (
        line:gsub("\\(.)", function(escaped)
            return not escaped:find("[abfnrtv\\\"'%d]") and escaped or nil
        end)
    )
end

---@param source string
---@param complaint string the compiler's
---@return string repaired the same, if it is not a difference of dialect
local function repair(source, complaint)
    if complaint:find("near 'goto'") then
        return (source:gsub("%f[%w_]goto%f[^%w_]", "goto_"))
    elseif complaint:find("near '<\\194>'") then
        return (source:gsub("\u{A0}", " "))
    end
    local lines = texts.lines(source)
    local number = tonumber(complaint:match(":(%d+): invalid escape sequence") or "")
    if not (number and lines[number]) then
        return source
    end
    lines[number] = withKnownEscapes(lines[number])
    return table.concat(lines, "\n")
end

---In Lua 5.1 a function's extra arguments were also in a table called `arg`.
---@param source string
---@return string
local function withArgTables(source)
    local isRead = source:find("%f[%w_.]arg%s*[[.)]") or source:find("#arg%f[^%w_]")
    local isDeclared = source:find("%f[%w_.]arg%s*=[^=]")
        or source:find("%f[%w_]function%f[^%w_][%w_.: ]*%([%w_, ]-%f[%w_]arg%s*[,)]")
        or source:find("%f[%w_]arg%s+in%s")
    if not isRead or isDeclared then
        return source
    end
    local header = "%f[%w_]function%f[^%w_][%w_.: ]*%([%w_,%s]*%.%.%.%s*%)"
    return (source:gsub(header, "%0 local arg = { n = #{ ... }, ... };"))
end

---@param source string
---@param name string the chunk's
---@param globals any
---@return function? chunk
---@return string? complaint
function dialect.load(source, name, globals)
    source = withArgTables(source)
    local chunk, complaint = load(source, name, "t", globals)
    for _ = 1, MOST_REPAIRS do
        local repaired = complaint and repair(source, complaint) or source
        if repaired == source then
            break
        end
        source = repaired
        chunk, complaint = load(source, name, "t", globals)
    end
    return chunk, complaint
end

return dialect

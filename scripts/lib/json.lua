-- Writes JSON, with fields in the order given.
local json = {}

---@param value string|number|boolean|nil
---@return string
function json.scalar(value)
    if type(value) ~= "string" then
        return value == nil and "null" or tostring(value)
    end
    local escaped = value:gsub('[%c"\\]', function(character)
        return ("\\u%04x"):format(character:byte())
    end)
    return '"' .. escaped .. '"'
end

---@param items (string|integer)[] each already JSON
---@return string
function json.array(items)
    return "[" .. table.concat(items, ", ") .. "]"
end

---@param fields [string, string|integer][] names, with values that are already JSON
---@return string
function json.object(fields)
    local parts = {}
    for index, field in ipairs(fields) do
        parts[index] = json.scalar(field[1]) .. ": " .. field[2]
    end
    return "{" .. table.concat(parts, ", ") .. "}"
end

return json

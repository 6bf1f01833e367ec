-- Text from mods and players stays text: no terminal or file may take any of it as an instruction.

local REPLACEMENT = "\u{FFFD}"
local CONTROL, WIDE_CONTROL = "[\0-\8\11-\31\127]", "\194[\128-\159]"

---@param bytes string
---@return string text with a mark in place of each byte that is not UTF-8
local function validated(bytes)
    local pieces, start = {}, 1
    local _, invalid = utf8.len(bytes)
    while invalid do
        table.insert(pieces, bytes:sub(start, invalid - 1) .. REPLACEMENT)
        start = invalid + 1
        _, invalid = utf8.len(bytes, start)
    end
    return table.concat(pieces) .. bytes:sub(start)
end

---@param bytes string
---@return string text UTF-8, with no control characters but newlines and tabs
return function(bytes)
    local text = validated(bytes):gsub("\r\n", "\n"):gsub(CONTROL, REPLACEMENT)
    return (text:gsub(WIDE_CONTROL, REPLACEMENT))
end

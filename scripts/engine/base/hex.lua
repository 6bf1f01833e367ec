-- Bytes as hexadecimal digits, and back.
local hex = {}

local DIGITS, BYTES = {}, {}
for value = 0, 255 do
    local byte, digits = string.char(value), ("%02x"):format(value)
    DIGITS[byte], BYTES[digits] = digits, byte
end

---@param bytes string
---@return string
function hex.encode(bytes)
    return (bytes:gsub(".", DIGITS))
end

---@param digits string
---@return string bytes with anything that is no pair of digits left as it is
function hex.decode(digits)
    return (digits:gsub("..", BYTES))
end

return hex

local ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

local base64 = {}

local VALUES = {}
for index = 1, #ALPHABET do
    VALUES[ALPHABET:byte(index)] = index - 1
end

---@param group string two to four digits
---@return string bytes
local function decodeGroup(group)
    local bits = 0
    for index = 1, 4 do
        bits = bits << 6 | (VALUES[group:byte(index)] or 0)
    end
    return string.pack(">I3", bits):sub(1, #group - 1)
end

---@param text string
---@return string? bytes nil if it is not base64
function base64.decode(text)
    local digits = text:gsub("%s", ""):match("^([%w+/]*)=?=?$")
    return digits and #digits % 4 ~= 1 and (digits:gsub("...?.?", decodeGroup)) or nil
end

return base64

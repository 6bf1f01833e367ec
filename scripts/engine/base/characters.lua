-- Names for the characters that word processors, web pages and terminals slip into a file.
local characters = {}

local NAMES = {
    ["\t"] = "a tab",
    ["\u{A0}"] = "a no-break space",
    ["\u{200B}"] = "a zero-width space",
    ["\u{202F}"] = "a no-break space",
    ["\u{3000}"] = "a wide space",
    ["\u{FEFF}"] = "a byte-order mark",
    ["“"] = "a curly quote",
    ["”"] = "a curly quote",
    ["„"] = "a curly quote",
    ["‘"] = "a curly quote",
    ["’"] = "a curly quote",
    ["–"] = "a long dash",
    ["—"] = "a long dash",
    ["−"] = "a typeset minus",
    ["…"] = "an ellipsis",
}

---@param character string
---@return string words by which it can be found, even if it cannot be seen
function characters.describe(character)
    if utf8.len(character) ~= 1 then
        return "text that is not UTF-8"
    end
    local code = utf8.codepoint(character)
    local name = NAMES[character] or character:find("%c") and "a control character"
    if not name and code < 128 then
        return ("'%s'"):format(character)
    end
    return ("%s (U+%04X)"):format(name or ("'%s'"):format(character), code)
end

return characters

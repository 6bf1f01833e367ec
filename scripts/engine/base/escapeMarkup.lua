-- Makes any text safe in XML or HTML, between tags or between double quotes.
local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }
local UNPRINTABLE = { "[\0-\8\11-\31\127]", "\194[\128-\159]", "\u{FFFE}", "\u{FFFF}" }

---XML cannot hold most control characters in any form, nor broken UTF-8.
---@param text string
---@return string
return function(text)
    local clean = text:gsub("[\128-\255]+", function(run)
        return utf8.len(run) and run or "?"
    end)
    for _, pattern in ipairs(UNPRINTABLE) do
        clean = clean:gsub(pattern, "?")
    end
    return (clean:gsub('[&<>"]', ENTITIES))
end

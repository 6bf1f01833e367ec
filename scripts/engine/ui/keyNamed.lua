-- Finds a key by SDL's name for it, or by the one that the screens and the docs use.
local window = require("engine.window")

local OUR_NAMES = {
    enter = "Return",
    esc = "Escape",
    comma = ",",
    period = ".",
    ["page up"] = "PageUp",
    ["page down"] = "PageDown",
    ["↑"] = "Up",
    ["↓"] = "Down",
    ["←"] = "Left",
    ["→"] = "Right",
}

---@param written string in any case, with any spacing
---@return string? name SDL's
return function(written)
    local name = written:gsub("%s+", " ")
    return not name:find("%c") and window.keyName(OUR_NAMES[name:lower()] or name) or nil
end

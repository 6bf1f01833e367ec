-- How each tone of message looks. Each has its own mark or lettering as well as its own colour.
local ui = require("engine.ui.ui")

local tones = {}

local STYLES = {
    text = { size = 16 },
    quiet = { size = 14 },
    good = { size = 16, mark = "▲" },
    bad = { size = 16, mark = "▼" },
    loud = { size = 18, font = "bold" },
    speech = { size = 16, font = "serif", mark = "❝" },
    hint = { size = 16, mark = "☞" },
}

---@param tone Tone?
---@return Lettering lettering a new one
---@return string? mark
function tones.styleOf(tone)
    local name = STYLES[tone] and tone or "text"
    local style = STYLES[name]
    return { size = style.size, font = style.font, color = ui.colors[name] }, style.mark
end

return tones

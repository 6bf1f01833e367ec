-- Sounds and music, as content gives them: a file, or notes for the synthesiser.
local soundFiles = require("engine.mods.soundFiles")

local VOLUME = { type = "number", default = 1, low = 0, high = 1 }

---@param most integer
---@param latestStart number in seconds
---@param longest number
---@return Field
local function notes(most, latestStart, longest)
    local fields = {
        wave = { type = "string", oneOf = { "sine", "triangle", "square", "saw", "noise" } },
        start = { type = "number", low = 0, high = latestStart },
        length = { type = "number", required = true, low = 0.001, high = longest },
        pitch = { type = "number", required = true, low = 1, high = 20000 },
        slideTo = { type = "number", low = 1, high = 20000 },
        volume = { type = "number", default = 0.25, low = 0, high = 1 },
        swell = { type = "number", low = 0, high = 1 },
    }
    return { type = "list", fewest = 1, most = most, each = { type = "table", fields = fields } }
end

---@type table<"sound"|"music", Kind>
return {
    sound = {
        ways = { "notes", "file" },
        fields = {
            notes = notes(64, 5, 5),
            file = { type = "string", isFile = true, vet = soundFiles.flawInSound },
            volume = VOLUME,
        },
    },
    music = {
        ways = { "notes", "file" },
        fields = {
            notes = notes(256, 60, 30),
            seconds = { type = "number", default = 16, low = 1, high = 60 },
            file = { type = "string", isFile = true, vet = soundFiles.flawInMusic },
            volume = VOLUME,
        },
    },
}

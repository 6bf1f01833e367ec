-- Plays content's sounds. Each is synthesised when first heard.
local audio = require("engine.audio")
local frozen = require("engine.base.frozen")

local speaker = { volume = 1 }

local made = setmetatable({}, { __mode = "k" })

---@param definition table a sound's
---@param pan number -1 (left) to 1; more counts as that
function speaker.play(definition, pan)
    made[definition] = made[definition] or audio.newSound(frozen.thaw(definition.notes))
    made[definition]:play(speaker.volume, math.max(-1, math.min(1, pan)))
end

return speaker

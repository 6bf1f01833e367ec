-- Plays content's sounds. Each is synthesised or decoded when first heard.
local Fault = require("engine.base.Fault")
local audio = require("engine.audio")
local bundle = require("engine.bundle")
local console = require("engine.base.console")
local frozen = require("engine.base.frozen")

local speaker = { volume = 1 }

local made = setmetatable({}, { __mode = "k" })

---@param definition table a sound's
---@return Sound|false sound false if its file will not do
local function make(definition)
    if definition.file == nil then
        return audio.newSound(frozen.thaw(definition.notes))
    elseif not (definition.file and audio.isOpen()) then
        return false
    end
    local sound, reason = audio.decode(bundle.read(definition.file) or "")
    if not sound then
        console.fault(Fault(("%s: it cannot be played (%s)"):format(definition.file, reason)))
    end
    return sound or false
end

---@param definition table a sound's
---@param pan number -1 (left) to 1; more counts as that
function speaker.play(definition, pan)
    if made[definition] == nil then
        made[definition] = make(definition)
    end
    local volume = speaker.volume * (definition.volume or 1)
    return made[definition] and made[definition]:play(volume, math.max(-1, math.min(1, pan)))
end

return speaker

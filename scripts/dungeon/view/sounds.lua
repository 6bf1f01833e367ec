-- Plays the sounds of a turn's events. Each is synthesised when first heard.
local audio = require("engine.audio")
local frozen = require("lib.frozen")
local registry = require("dungeon.rules.registry")

local sounds = {}

local PAN_PER_CELL = 0.1
local FOOTSTEPS = { moved = "step", refused = "bump" }

local made = setmetatable({}, { __mode = "k" })

---@param events Event[]
---@param player Player
function sounds.play(events, player)
    local heard = {}
    for _, event in ipairs(events) do
        local name = event.sound or (event.entity == player and FOOTSTEPS[event.type])
        if name and not heard[name] then
            heard[name] = true
            local definition = registry:get("sound", name)
            made[definition] = made[definition] or audio.newSound(frozen.thaw(definition.notes))
            local pan = event.tile and (event.tile.x - player:tile().x) * PAN_PER_CELL or 0
            made[definition]:play(1, math.max(-1, math.min(1, pan)))
        end
    end
end

return sounds

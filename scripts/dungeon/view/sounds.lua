-- Plays the sounds of a turn's events.
local registry = require("dungeon.rules.registry")
local speaker = require("interface.speaker")

local sounds = {}

local PAN_PER_CELL = 0.1
local FOOTSTEPS = { moved = "step", refused = "bump" }

---@param events Event[]
---@param player Player
function sounds.play(events, player)
    local heard = {}
    for _, event in ipairs(events) do
        local name = event.sound or (event.entity == player and FOOTSTEPS[event.type])
        if name and not heard[name] then
            heard[name] = true
            local pan = event.tile and (event.tile.x - player:tile().x) * PAN_PER_CELL or 0
            speaker.play(registry:get("sound", name), pan)
        end
    end
end

return sounds

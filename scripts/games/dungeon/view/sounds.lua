-- Plays the sounds of a turn's events, and the interface's own.
local registry = require("games.dungeon.rules.registry")
local speaker = require("engine.ui.speaker")

local sounds = {}

local PAN_PER_CELL = 0.1
local FOOTSTEPS = { moved = "step", refused = "bump" }

---@param pitch number
---@param volume number
---@return table sound
local function tickAt(pitch, volume)
    local note = { wave = "triangle", pitch = pitch, slideTo = pitch, start = 0, length = 0.04 }
    note.volume = volume
    return { notes = { note } }
end

local CLICK, TICK = tickAt(740, 0.12), tickAt(260, 0.05)

function sounds.click()
    speaker.play(CLICK, 0)
end

---@param level Dungeon
---@return string? music its place's, or else its theme's
function sounds.musicOf(level)
    return level:place().music or registry:get("theme", level:definition().theme).music
end

---@param events Event[]
---@param player Player
function sounds.play(events, player)
    local heard = {}
    for _, event in ipairs(events) do
        if event.type == "turnEnded" and not next(heard) then
            speaker.play(TICK, 0) -- even waiting makes a sound
        end
        local name = event.sound or (event.entity == player and FOOTSTEPS[event.type])
        if name and not heard[name] then
            heard[name] = true
            local pan = event.tile and (event.tile.x - player:tile().x) * PAN_PER_CELL or 0
            speaker.play(registry:get("sound", name), pan)
        end
    end
end

return sounds

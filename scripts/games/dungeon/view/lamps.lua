-- The lamp's settings, as the screen shows them.
local numbers = require("games.dungeon.rules.numbers")

local lamps = { SETTINGS = { "bright", "low", "shuttered" } }

local COLORS = {
    bright = color(255, 228, 180),
    low = color(255, 200, 140, 220),
    shuttered = color(255, 240, 225, 130),
}
-- Each one's radius among the numbers, and what else it does.
local EFFECTS = {
    bright = { "lightRadius", "burns double, wakes sleepers" },
    low = { "lowLightRadius", "burns slowly" },
    shuttered = { "darkSight", "burns only to rest, hard to spot" },
}

---@param player Player
---@return string setting a dry lamp is as good as shuttered
local function asItLooks(player)
    return player.oil > 0 and player.lamp or "shuttered"
end

---@param player Player
---@return color
function lamps.colorOf(player)
    return COLORS[asItLooks(player)]
end

---@param player Player
---@return string
function lamps.spriteOf(player)
    return "lamp_" .. asItLooks(player)
end

---@param player Player
---@return string word its setting, or "out"
function lamps.stateOf(player)
    return player.oil > 0 and player.lamp or "out"
end

---@param setting string
---@return string words
function lamps.effectOf(setting)
    local number, words = table.unpack(EFFECTS[setting])
    return ("shows %d cells, %s"):format(numbers[number], words)
end

return lamps

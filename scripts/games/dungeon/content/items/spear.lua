local blows = require("items.kit.blows")
local dungeon = require("dungeon")
local tools = require("items.kit.tools")

local REACH = 2

---@param player Player
---@param tile Tile
---@return Tile[]
local function thrustOf(player, tile)
    return tools.lineToward(player, tile, REACH)
end

---@param player Player
---@param event Event
local function lunge(player, event)
    local ahead = event.to:ray(event.from:directionTo(event.to), REACH)
    local foe = ahead[1] and blows.foeOn(ahead[1])
    if foe and player:canReach(foe) then
        blows.strike(player, ahead)
    end
end

dungeon.register.item("spear", {
    name = "spear",
    description = "Reaches: stepping straight at a monster two cells off strikes it, and every "
        .. "thrust goes through to whoever is behind.",
    glyph = ")",
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 3, speed = -1 },
    enchanted = { strength = 2 },
    price = 70,
    area = thrustOf,
    strike = function(player, target)
        blows.strike(player, thrustOf(player, target:tile()))
    end,
    on = { ["hero:stepped"] = lunge },
})

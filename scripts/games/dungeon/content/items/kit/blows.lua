local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

-- What the shapes of weapons, and the armour that answers back, have in common.
local lists = dungeon.lists

local blows = {}

---@param tile Tile
---@return Creature? foe a monster there that is not her friend
function blows.foeOn(tile)
    local creature = tactics.creatureOn(tile)
    return creature and not creature:isFriendly() and creature or nil
end

---@param tiles Tile[]
---@return Creature[]
function blows.foesOn(tiles)
    return lists.map(lists.filter(tiles, blows.foeOn), blows.foeOn)
end

---@param tile Tile
---@param from Tile a neighbor
---@return Tile[] tiles to its left and right, coming from there, that no wall cuts off
function blows.flanksOf(tile, from)
    return lists.filter(tile:spread(1), function(near)
        return near.x ~= from.x and near.y ~= from.y
    end)
end

---A blow at each foe there, for as long as she stands where she is.
---@param player Player
---@param tiles Tile[]
function blows.strike(player, tiles)
    local here = player:tile()
    for _, foe in ipairs(blows.foesOn(tiles)) do
        if foe:exists() and player:tile() == here and not player.run.result then
            player:attack(foe)
        end
    end
end

---@param player Player
---@param event Event a `hurt`
---@return Creature? assailant if it was a blow on her from beside her
function blows.assailantOf(player, event)
    local source = event.entity == player and event.damageType == "blow" and event.source
    local isBeside = source and source.sheet and source:exists() and source:rangeTo(player) == 1
    return isBeside and source or nil
end

return blows

local dungeon = require("dungeon")

-- A hero whom an element cannot hurt need not walk round it.
local proof = {}

local SAMPLE_DAMAGE = 10

---@param creature Creature
---@param type string of damage
---@return boolean whether it is the hero, and her gear and traits leave none of that
function proof.against(creature, type)
    return creature:is("player") and creature:resist(SAMPLE_DAMAGE, type) == 0
end

---For an aim, so that she is not warned of what cannot hurt her.
---@param player Player
---@param tiles Tile[]
---@param type string of damage
---@return Tile[]
function proof.sparing(player, tiles, type)
    local spared = proof.against(player, type) and player:tile()
    return dungeon.lists.filter(tiles, function(tile)
        return tile ~= spared
    end)
end

return proof

local tactics = require("dungeon.tactics")

-- What lessons and challenges ask about a fight.
local fights = {}

---@param amount integer
---@return integer amount rounded up, so that a small blow gains too
function fights.halfAgain(amount)
    return amount + (amount + 1) // 2
end

---@param creature? Entity
---@return boolean whether it is a monster that is against her, and still standing
function fights.isFoe(creature)
    return creature ~= nil
        and creature:exists()
        and creature:is("monster")
        and not creature:isFriendly()
        and creature.sheet.health > 0
end

---@param tiles Tile[]
---@return Monster[]
function fights.foesOn(tiles)
    local foes = {}
    for _, tile in ipairs(tiles) do
        local creature = tactics.creatureOn(tile)
        foes[#foes + 1] = fights.isFoe(creature) and creature or nil
    end
    return foes
end

---@param event Event a `hurt`
---@param player Player
---@param type? string of damage; `blow` by default
---@return Monster? survivor of harm of that type that she did
function fights.survivorOf(event, player, type)
    local isHers = event.source == player and event.damageType == (type or "blow")
    return isHers and fights.isFoe(event.entity) and event.entity or nil
end

---@param event Event an `attacked`
---@param player Player
---@return boolean whether it is a blow of hers that lands
function fights.isLanded(event, player)
    return event.attacker == player and event.damage ~= nil
end

---@param event Event a `died`
---@param player Player
---@return boolean
function fights.isHerKill(event, player)
    return event.source == player and not event.entity:isFriendly()
end

---@param player Player
---@param tile Tile
---@return boolean whether a blow could pass between her and there
function fights.isBeside(player, tile)
    local here = player:tile()
    return here:rangeTo(tile) == 1 and here:connectionTo(tile):isClear()
end

return fights

local dungeon = require("dungeon")

---@param player Player
---@param over Tile
---@return Tile? landing the cell beyond, if it is safe and she could have walked there
local function landingOf(player, over)
    local beyond = over:ray(assert(player:tile():directionTo(over)), 1)[1]
    if not beyond or player:isStopped("moving") or beyond:isHazard(player) then
        return nil
    end
    local isTaken = dungeon.lists.find(beyond:contents(), function(entity)
        return entity.sheet or entity:definition().obstacle
    end)
    return not isTaken and over:connectionTo(beyond):allows(player, over) and beyond or nil
end

dungeon.register.item("quarterstaff", {
    name = "quarterstaff",
    description = "Vaults: {hero} strikes and lands on the far side of a foe that is still "
        .. "standing, if there is safe floor there. Marked blows fall where {they} was.",
    glyph = ")",
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 2 },
    enchanted = { strength = 2 },
    price = 70,
    strike = function(player, target)
        local here, over = player:tile(), target:tile()
        player:attack(target)
        local canVault = target:exists() and player:tile() == here and not player.run.result
        local landing = canVault and landingOf(player, over)
        if landing then
            player:carry(landing)
        end
    end,
})

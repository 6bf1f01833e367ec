local blows = require("items.kit.blows")
local dungeon = require("dungeon")

---@param player Player
---@param tile Tile
---@return Tile[]
local function arcOf(player, tile)
    local here = player:tile()
    local arc = dungeon.lists.extend({ tile }, blows.flanksOf(tile, here))
    return dungeon.lists.extend(arc, blows.flanksOf(here, tile))
end

dungeon.register.item("sword", {
    name = "sword",
    description = "Cleaves: a blow also falls on any foe to the left or right of its target, or "
        .. "of {hero}. The sensible choice for a crowd.",
    glyph = ")",
    depths = { 1, 10 },
    slot = "hand",
    bonus = { strength = 3 },
    enchanted = { strength = 2 },
    price = 70,
    area = arcOf,
    strike = function(player, target)
        blows.strike(player, arcOf(player, target:tile()))
    end,
})

local dungeon = require("dungeon")

local TURNS_BURNING = 3

---@param player Player
local function shareFire(player)
    for _, foe in ipairs(player:hasStatus("burning") and player:monstersBeside() or {}) do
        foe:addStatus("burning", TURNS_BURNING)
    end
end

dungeon.register.item("salamander_coat", {
    name = "salamander coat",
    description = "Fire and steam do {hero} no harm. {They} still burns, though, and then so "
        .. "does any foe beside {them}.",
    glyph = "[",
    depths = { 2, 10 },
    slot = "body",
    bonus = { armour = 3 },
    enchanted = { armour = 1 },
    resists = { fire = 100, steam = 100 },
    frequency = 8,
    price = 80,
    on = { turnEnded = shareFire },
})

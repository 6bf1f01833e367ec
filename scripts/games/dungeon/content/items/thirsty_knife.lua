local dungeon = require("dungeon")
local tactics = require("dungeon.tactics")

dungeon.register.item("thirsty_knife", {
    name = "thirsty knife",
    description = "Each hit gives {hero} a point of health, and one more for every two "
        .. "enchantments. Cursed: it takes 3 from {their} armour.",
    glyph = ")",
    tags = { "cursed" },
    depths = { 2, 10 },
    slot = "hand",
    bonus = { strength = 3, speed = 1, armour = -3 },
    enchanted = { strength = 2 },
    price = 70,
    frequency = 7,
    on = {
        attacked = function(player, event, stack)
            if tactics.victimOf(event, player) then
                player:heal(1 + (stack.enchantment or 0) // 2)
            end
        end,
    },
})

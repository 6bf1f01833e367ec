local dungeon = require("dungeon")

dungeon.register.item("felt_slippers", {
    name = "felt slippers",
    description = "They hush {hero}'s steps, even in mail. A blow on the unaware does a third "
        .. "more, and another third for each enchantment.",
    glyph = "[",
    tags = { "deepens" },
    depths = { 1, 10 },
    slot = "feet",
    bonus = { noise = -6 },
    enchanted = { stealth = 1 },
    price = 50,
    frequency = 6,
    adjust = {
        blow = function(damage, _, stack, defender)
            local thirds = defender:isUnaware() and 1 + (stack.enchantment or 0) or 0
            return damage + thirds * damage // 3
        end,
    },
})

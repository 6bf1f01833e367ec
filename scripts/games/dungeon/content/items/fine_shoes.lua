local dungeon = require("dungeon")

local DURABILITY = 20

dungeon.register.item("fine_shoes", {
    name = "fine shoes",
    description = "Wonderfully quick. Keep them out of puddles, unless they are enchanted.",
    glyph = "[",
    depths = { 1, 10 },
    frequency = 6,
    slot = "feet",
    bonus = { speed = 2 },
    enchanted = { speed = 2 },
    price = 40,
    durability = DURABILITY,
    on = {
        turnEnded = function(_, _, stack)
            stack.points = stack.enchantment and DURABILITY or stack.points
        end,
    },
})

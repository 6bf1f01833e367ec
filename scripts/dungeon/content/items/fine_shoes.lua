local dungeon = require("dungeon")

dungeon.register.item("fine_shoes", {
    name = "fine shoes",
    description = "Wonderfully quick. Keep them out of puddles.",
    glyph = "[",
    depths = { 1, 10 },
    frequency = 6,
    slot = "feet",
    bonus = { speed = 2 },
    price = 40,
    durability = 20,
})

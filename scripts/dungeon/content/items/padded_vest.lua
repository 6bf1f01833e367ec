local dungeon = require("dungeon")

dungeon.register.item("padded_vest", {
    name = "padded vest",
    description = "Like being hugged by a mattress.",
    glyph = "[",
    depths = { 1, 4 },
    slot = "body",
    bonus = { armour = 2 },
    price = 35,
})

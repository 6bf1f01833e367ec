local dungeon = require("dungeon")

dungeon.register.item("chain_mail", {
    name = "chain mail",
    description = "Heavy, cold, and very reassuring.",
    glyph = "[",
    depths = { 4, 8 },
    slot = "body",
    bonus = { armour = 5, speed = -1 },
    price = 110,
})

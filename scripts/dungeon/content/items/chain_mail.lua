local dungeon = require("dungeon")

dungeon.register.item("chain_mail", {
    name = "chain mail",
    description = "Heavy, cold, and very reassuring.",
    glyph = "[",
    depths = { 5, 10 },
    slot = "body",
    bonus = { armour = 5, speed = -1 },
})

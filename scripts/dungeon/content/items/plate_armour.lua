local dungeon = require("dungeon")

dungeon.register.item("plate_armour", {
    name = "plate armour",
    description = "Very nearly a building.",
    glyph = "[",
    depths = { 7, 10 },
    slot = "body",
    bonus = { armour = 10, speed = -3 },
    price = 200,
})

local dungeon = require("dungeon")

dungeon.register.item("plate_armour", {
    name = "plate armour",
    description = "Very nearly a building, and as quiet as one falling over. Thunder loves it.",
    glyph = "[",
    depths = { 3, 10 },
    slot = "body",
    bonus = { armour = 8, speed = -3, noise = 7 },
    enchanted = { armour = 1 },
    resists = { thunder = -50 },
    price = 100,
    frequency = 7,
})

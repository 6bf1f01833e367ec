local dungeon = require("dungeon")

dungeon.register.item("iron_helm", {
    name = "iron helm",
    description = "Excellent protection, with a very small window.",
    glyph = "[",
    depths = { 3, 10 },
    slot = "head",
    bonus = { armour = 3, light = -2 },
    price = 80,
    frequency = 7,
})

local dungeon = require("dungeon")

dungeon.register.item("sword", {
    name = "sword",
    description = "The sensible choice.",
    glyph = ")",
    depths = { 3, 7 },
    slot = "hand",
    bonus = { strength = 3 },
    price = 70,
})

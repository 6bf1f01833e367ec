local dungeon = require("dungeon")

dungeon.register.item("dagger", {
    name = "dagger",
    description = "Small, but it gets there first.",
    glyph = ")",
    depths = { 1, 3 },
    slot = "hand",
    bonus = { strength = 1, speed = 2 },
    price = 25,
})

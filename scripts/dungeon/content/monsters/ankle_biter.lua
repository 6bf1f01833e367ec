local dungeon = require("dungeon")

dungeon.register.monster("ankle_biter", {
    name = "Ankle Biter",
    description = "Small, quick, and nearly all teeth.",
    glyph = "a",
    depths = { 1, 5 },
    strategy = "nasty",
    health = { 3, 6 },
    strength = { 2, 3 },
    speed = { 5, 7 },
    verbs = { "bites", "nips" },
    attackSound = "bite",
})

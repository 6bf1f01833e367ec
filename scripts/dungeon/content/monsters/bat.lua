local dungeon = require("dungeon")

dungeon.register.monster("bat", {
    name = "Bat",
    description = "Too quick to hit often, and too scatty to press on. A dart never misses.",
    glyph = "b",
    depths = { 1, 4 },
    health = { 3, 5 },
    strength = { 2, 3 },
    speed = { 9, 11 },
    strategy = "flighty",
    tags = { "flying", "heedless" },
    attackSound = "screech",
    frequency = 7,
    verbs = { "nicks", "swoops at" },
})

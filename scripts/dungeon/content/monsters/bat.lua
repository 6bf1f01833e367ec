local dungeon = require("dungeon")

dungeon.register.monster("bat", {
    name = "Bat",
    description = "Too quick to hit often, and too scatty to press on. A dart never misses.",
    glyph = "b",
    depths = { 1, 4 },
    health = { 4, 6 },
    strength = { 3, 4 },
    speed = { 9, 11 },
    strategy = "flighty",
    tags = { "flying", "heedless" },
    attackSound = "screech",
    frequency = 7,
    verbs = { "nicks", "swoops at" },
})

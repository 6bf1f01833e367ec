local dungeon = require("dungeon")

dungeon.register.monster("bat", {
    name = "Vampire Bat",
    description = "Hard to hit, and it keeps forgetting what it came for.",
    glyph = "b",
    depths = { 2, 6 },
    strategy = "flighty",
    health = { 5, 8 },
    strength = { 3, 4 },
    speed = { 8, 10 },
    verbs = { "bites", "swoops at" },
    attackSound = "screech",
})

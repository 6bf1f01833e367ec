local dungeon = require("dungeon")

dungeon.register.monster("slime", {
    name = "Pink Slime",
    description = "Mostly curious. Leave it be and it may return the favour.",
    glyph = "s",
    depths = { 1, 3 },
    health = { 4, 7 },
    strength = { 2, 4 },
    speed = { 1, 3 },
    frequency = 14,
    tags = { "heedless" },
    attackSound = "squelch",
    verbs = { "oozes at", "slaps" },
})

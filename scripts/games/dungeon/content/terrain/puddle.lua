local dungeon = require("dungeon")

dungeon.register.terrain("puddle", {
    name = "puddle",
    description = "Puts out fire. Harmless, unless you are a shoe.",
    glyph = "~",
    depths = { 1, 10 },
    frequency = 14,
})

local dungeon = require("dungeon")

dungeon.register.monster("slime", {
    name = "Pink Slime",
    description = "Mostly harmless. The exceptions look exactly the same.",
    glyph = "s",
    depths = { 1, 3 },
    health = { 4, 7 },
    strength = { 2, 3 },
    speed = { 1, 3 },
    verbs = { "slaps", "oozes at" },
    attackSound = "squelch",
})

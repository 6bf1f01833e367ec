local dungeon = require("dungeon")

dungeon.register.thing("glowcap", {
    name = "glowcap",
    description = "Shows whoever is near it, whatever {hero} does with the lamp.",
    glyph = "y",
    tags = { "lighting" },
    flat = true,
    light = 3,
    color = { 90, 240, 215 },
})

local dungeon = require("dungeon")

dungeon.register.thing("fireflies", {
    name = "cloud of fireflies",
    description = "They light up half a grove, and whoever is trying to creep through it.",
    glyph = "y",
    tags = { "lighting" },
    flat = true,
    light = 5,
    color = { 225, 255, 120 },
})

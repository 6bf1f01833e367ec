local dungeon = require("dungeon")

dungeon.register.thing("reading_lamp", {
    name = "reading lamp",
    description = "Enough to read by, and too gentle to wake anyone.",
    glyph = "y",
    tags = { "lighting" },
    flat = true,
    light = 4,
    color = { 205, 255, 190 },
})

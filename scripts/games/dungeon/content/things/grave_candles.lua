local dungeon = require("dungeon")

dungeon.register.thing("grave_candles", {
    name = "grave candles",
    description = "They burn cold, and set fire to nothing. They show whoever is near.",
    glyph = "y",
    tags = { "lighting" },
    flat = true,
    light = 3,
    color = { 130, 180, 255 },
})

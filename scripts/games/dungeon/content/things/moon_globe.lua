local dungeon = require("dungeon")

dungeon.register.thing("moon_globe", {
    name = "moon globe",
    description = "The Warden's night light. There is no hiding near it.",
    glyph = "y",
    tags = { "lighting" },
    obstacle = "solid",
    light = 5,
    color = { 215, 190, 255 },
})

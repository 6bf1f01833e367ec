local dungeon = require("dungeon")

dungeon.register.element("smoke", {
    name = "smoke",
    description = "Nobody can see through it.",
    glyph = "*",
    amount = 12,
    spread = 50,
    settles = 2,
    fade = 1,
    cloud = true,
    opaque = true,
})

local dungeon = require("dungeon")

dungeon.register.thing("rubble", {
    name = "rubble",
    description = "Formerly ceiling.",
    glyph = ",",
    depths = { 1, 10 },
    flat = true,
})

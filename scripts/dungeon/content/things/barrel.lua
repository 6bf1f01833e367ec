local dungeon = require("dungeon")

dungeon.register.thing("barrel", {
    name = "barrel",
    description = "Empty, and in the way.",
    glyph = "0",
    depths = { 1, 10 },
    obstacle = "solid",
    frequency = 5,
})

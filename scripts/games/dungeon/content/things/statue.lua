local dungeon = require("dungeon")

dungeon.register.thing("statue", {
    name = "statue",
    description = "An ancestor, looking disappointed.",
    glyph = "&",
    depths = { 1, 10 },
    obstacle = "solid",
    frequency = 4,
})

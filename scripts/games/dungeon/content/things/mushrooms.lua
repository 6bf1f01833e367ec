local dungeon = require("dungeon")

dungeon.register.thing("mushrooms", {
    name = "mushrooms",
    description = "Not that kind. Not any kind, really.",
    glyph = ",",
    depths = { 1, 10 },
    flat = true,
})

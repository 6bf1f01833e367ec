local dungeon = require("dungeon")

dungeon.register.thing("bookshelf", {
    name = "bookshelf",
    description = "Mostly damp cookery.",
    glyph = "H",
    obstacle = "solid",
})

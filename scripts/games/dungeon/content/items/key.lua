local dungeon = require("dungeon")

dungeon.register.item("key", {
    name = "key",
    description = "Opens one chest, cage or locked door.",
    glyph = "*",
})

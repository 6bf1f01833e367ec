local dungeon = require("dungeon")

dungeon.register.item("key", {
    name = "key",
    description = "Opens one chest or one locked door.",
    glyph = "*",
})

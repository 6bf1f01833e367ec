local dungeon = require("dungeon")

dungeon.register.thing("bones", {
    name = "bones",
    description = "Somebody else who wanted an early start.",
    glyph = ",",
    depths = { 1, 10 },
    flat = true,
})

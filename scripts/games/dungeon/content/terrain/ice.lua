local dungeon = require("dungeon")

dungeon.register.terrain("ice", {
    name = "ice",
    description = "Whoever is shoved onto it slides. Fire melts it.",
    glyph = "_",
    tags = { "patchy" },
    depths = { 7, 10 },
    frequency = 12,
})

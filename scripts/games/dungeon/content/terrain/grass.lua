local dungeon = require("dungeon")

dungeon.register.terrain("grass", {
    name = "dry grass",
    description = "Burns beautifully, along with anyone standing in it.",
    glyph = ",",
    tags = { "flammable", "patchy" },
    depths = { 4, 6 },
    frequency = 16,
})

local dungeon = require("dungeon")

dungeon.register.monster("serpent", {
    name = "Serpent",
    description = "It strikes first and apologises never.",
    glyph = "z",
    depths = { 7, 10 },
    strategy = "nasty",
    health = { 14, 20 },
    strength = { 7, 10 },
    speed = { 9, 11 },
    verbs = { "bites", "strikes" },
    attackSound = "bite",
})

local dungeon = require("dungeon")

dungeon.register.monster("skeleton", {
    name = "Skeleton",
    description = "It still remembers how doors work.",
    glyph = "k",
    depths = { 4, 10 },
    strategy = "nasty",
    health = { 12, 17 },
    strength = { 5, 7 },
    speed = { 5, 7 },
    armour = 1,
    opensDoors = true,
    verbs = { "slashes", "rattles" },
    attackSound = "hit",
})

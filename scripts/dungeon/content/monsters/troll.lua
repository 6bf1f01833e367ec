local dungeon = require("dungeon")

dungeon.register.monster("troll", {
    name = "Troll",
    description = "It hits like a landslide, then needs a turn to think.",
    glyph = "T",
    depths = { 6, 10 },
    strategy = "lumbering",
    health = { 28, 36 },
    strength = { 13, 17 },
    speed = { 3, 5 },
    armour = 1,
    opensDoors = true,
    frequency = 6,
    verbs = { "clubs", "thumps" },
    attackSound = "thud",
})

local dungeon = require("dungeon")

dungeon.register.monster("ankle_biter", {
    name = "Ankle Biter",
    description = "Never alone, and slow to start. Strike one and they all join in, so have a "
        .. "doorway handy.",
    glyph = "a",
    depths = { 1, 4 },
    health = { 3, 5 },
    strength = { 2, 4 },
    speed = { 5, 7 },
    pack = { 2, 3 },
    tags = { "heedless" },
    attackSound = "bite",
    frequency = 8,
    verbs = { "nips", "bites", "gnaws" },
})

local dungeon = require("dungeon")

dungeon.register.item("toadstone", {
    name = "toadstone ring",
    description = "Whoever wears it cannot be poisoned, and is a little toad-like.",
    glyph = "o",
    depths = { 2, 8 },
    slot = "finger",
    bonus = { speed = -1, armour = 1 },
    price = 60,
    frequency = 4,
})

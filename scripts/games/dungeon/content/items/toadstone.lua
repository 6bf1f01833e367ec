local dungeon = require("dungeon")

dungeon.register.item("toadstone", {
    name = "toadstone ring",
    description = "Whoever wears it cannot be poisoned, and is a little toad-like.",
    glyph = "o",
    depths = { 2, 10 },
    slot = "finger",
    bonus = { speed = -1, armour = 1 },
    enchanted = { armour = 1 },
    resists = { poison = 100 },
    price = 60,
    frequency = 4,
})

local dungeon = require("dungeon")

dungeon.register.item("wellingtons", {
    name = "wellingtons",
    description = "Spikes, ice and thunder mean nothing to them. They squeak.",
    glyph = "[",
    depths = { 2, 10 },
    slot = "feet",
    bonus = { armour = 2, speed = -1, noise = 1 },
    enchanted = { armour = 1 },
    resists = { thunder = 100 },
    price = 50,
    frequency = 6,
})

local dungeon = require("dungeon")

dungeon.register.item("wellingtons", {
    name = "wellingtons",
    description = "Spikes and ice mean nothing to them. Nor does haste.",
    glyph = "[",
    depths = { 2, 10 },
    slot = "feet",
    bonus = { armour = 2, speed = -1 },
    price = 50,
    frequency = 6,
})

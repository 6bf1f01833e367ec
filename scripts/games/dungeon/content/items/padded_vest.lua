local dungeon = require("dungeon")

dungeon.register.item("padded_vest", {
    name = "padded vest",
    description = "Like being hugged by a mattress. It halves the harm of a crash, a fall or a "
        .. "blast.",
    glyph = "[",
    depths = { 1, 10 },
    slot = "body",
    bonus = { armour = 3 },
    enchanted = { armour = 1 },
    resists = { shove = 50, fall = 50, blast = 50 },
    price = 50,
})

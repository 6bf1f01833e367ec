local dungeon = require("dungeon")

dungeon.register.item("glass_slippers", {
    name = "glass slippers",
    description = "{Hero} acts five times in every four turns. Cursed: {they} is as brittle as "
        .. "they are, so blows do a quarter more, and crashes and blasts double.",
    glyph = "[",
    tags = { "cursed" },
    depths = { 3, 10 },
    slot = "feet",
    bonus = { pace = 25 },
    enchanted = { pace = 10 },
    resists = { blow = -25, shove = -100, fall = -100, blast = -100 },
    price = 70,
    frequency = 5,
})

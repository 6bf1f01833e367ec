local dungeon = require("dungeon")

dungeon.register.item("feathered_cap", {
    name = "Feathered Cap",
    description = "Certain gates think very highly of it.",
    glyph = "[",
    slot = "head",
    bonus = { armour = 1 },
    enchanted = { armour = 1 },
})

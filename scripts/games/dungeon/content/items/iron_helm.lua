local dungeon = require("dungeon")

dungeon.register.item("iron_helm", {
    name = "iron helm",
    description = "Excellent protection, with a very small window. It halves what is thrown or "
        .. "shot at {hero}.",
    glyph = "[",
    depths = { 3, 10 },
    slot = "head",
    bonus = { armour = 3, light = -2 },
    enchanted = { armour = 1 },
    resists = { thrown = 50 },
    price = 80,
    frequency = 6,
})

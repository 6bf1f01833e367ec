local dungeon = require("dungeon")

dungeon.register.item("shadow_cloak", {
    name = "shadow cloak",
    description = "No armour at all, but monsters notice Dot only within four cells.",
    glyph = "[",
    depths = { 2, 9 },
    slot = "body",
    bonus = { stealth = 6, speed = 1 },
    price = 70,
    frequency = 5,
})

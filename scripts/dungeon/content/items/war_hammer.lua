local dungeon = require("dungeon")

dungeon.register.item("war_hammer", {
    name = "war hammer",
    description = "Ends arguments, when it arrives in time.",
    glyph = ")",
    depths = { 6, 10 },
    slot = "hand",
    bonus = { strength = 7, speed = -2 },
    price = 160,
})

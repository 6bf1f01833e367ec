local dungeon = require("dungeon")

dungeon.register.element("oil", {
    name = "oil",
    description = "Harmless until it meets a flame. Then it burns for a long time.",
    glyph = "o",
    tags = { "fuel" },
    amount = 20,
    spread = 60,
    settles = 20,
})

dungeon.register.reaction("oil_burns", {
    agent = "fire",
    target = "oil",
    beside = true,
    makes = { fire = 7 },
})

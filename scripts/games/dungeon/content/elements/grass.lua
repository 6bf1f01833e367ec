local dungeon = require("dungeon")

dungeon.register.element("grass", {
    name = "dry grass",
    description = "Burns beautifully, with anyone standing in it, and leaves smoke to hide in.",
    glyph = ",",
    tags = { "fuel" },
    standIns = { "grass" },
})

dungeon.register.reaction("grass_burns", {
    agent = "fire",
    target = "grass",
    beside = true,
    makes = { fire = 3, smoke = 6 },
})

local dungeon = require("dungeon")

dungeon.register.monster("frog", {
    name = "Cave Frog",
    description = "It may only want to watch. It is a great deal of frog.",
    glyph = "f",
    depths = { 3, 7 },
    health = { 10, 15 },
    strength = { 4, 6 },
    speed = { 4, 6 },
    verbs = { "tongues", "flops on" },
    attackSound = "squelch",
})

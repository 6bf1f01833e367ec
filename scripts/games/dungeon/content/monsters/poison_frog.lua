local dungeon = require("dungeon")

dungeon.register.monster("poison_frog", {
    name = "Poison Frog",
    description = "Poisons, then hops off to watch. Strike first, or bring an antidote.",
    glyph = "p",
    depths = { 2, 5 },
    health = { 6, 8 },
    strength = { 2, 3 },
    speed = { 5, 6 },
    strategy = "nasty",
    ai = "venomous",
    tags = { "venomous", "in_cellar", "in_orchard", "in_cistern" },
    attackSound = "squelch",
    frequency = 7,
    verbs = { "licks", "slobbers on" },
})

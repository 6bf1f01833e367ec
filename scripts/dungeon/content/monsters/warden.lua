local dungeon = require("dungeon")

dungeon.register.monster("warden", {
    name = "Night Warden",
    description = "It took the lantern because it is not a morning person.",
    glyph = "W",
    strategy = "guardian",
    health = { 70, 70 },
    strength = { 13, 13 },
    speed = { 8, 8 },
    armour = 3,
    opensDoors = true,
    verbs = { "cleaves", "smites" },
    attackSound = "thud",
})

local dungeon = require("dungeon")

dungeon.register.monster("ghost", {
    name = "Ghost",
    description = "Often just lonely. Blades have trouble finding it.",
    glyph = "g",
    depths = { 6, 10 },
    health = { 12, 18 },
    strength = { 7, 9 },
    speed = { 9, 11 },
    opensDoors = true,
    verbs = { "chills", "haunts" },
    attackSound = "wail",
})

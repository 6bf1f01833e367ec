local dungeon = require("dungeon")

-- Its sprite is newt.svg, because the names match.
dungeon.register.monster("newt", {
    name = "Cave Newt",
    description = "Damp, curious, and not as brave as it looks.",
    glyph = "n", -- for text mode
    depths = { 1, 3 },
    frequency = 20, -- most monsters have 10
    strategy = "wary",
    health = { 4, 8 },
    strength = { 2, 4 },
    speed = { 3, 6 },
    verbs = { "nips", "slimes" },
})

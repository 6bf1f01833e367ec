local dungeon = require("dungeon")

-- Senses are three numbers. The game does the listening and the hunting.
dungeon.register.monster("mole", {
    name = "Mole",
    description = "Blind, so the lamp means nothing to it. It hears every step: keep still.",
    glyph = "m",
    depths = { 2, 6 },
    health = { 10, 13 },
    strength = { 5, 7 },
    speed = { 3, 4 },
    sight = 0,
    hearing = 6,
    scent = 1,
    strategy = "nasty",
    verbs = { "claws", "digs into" },
})

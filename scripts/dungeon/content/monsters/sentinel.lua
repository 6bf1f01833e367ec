local dungeon = require("dungeon")

dungeon.register.monster("sentinel", {
    name = "Stair Sentinel",
    description = "Guards the WayDown, and never strays far from it. Draw it off and slip "
        .. "past, or throw things.",
    glyph = "K",
    health = { 32, 32 },
    strength = { 12, 12 },
    speed = { 4, 4 },
    strategy = "guardian",
    armour = 4,
    tags = { "lifeless" },
    opensDoors = true,
    attackSound = "clank",
    verbs = { "halberds", "bashes" },
})

local dungeon = require("dungeon")

dungeon.register.status("dimmed", {
    name = "Dimmed",
    description = "Sees very little, and misses more.",
    badge = "badge_dim",
    harmful = true,
    bonus = { light = -5, speed = -3 },
})

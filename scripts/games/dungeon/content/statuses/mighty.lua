local dungeon = require("dungeon")

dungeon.register.status("mighty", {
    name = "Mighty",
    description = "Much stronger, and a little unsteady.",
    badge = "badge_strong",
    bonus = { strength = 7, speed = -1 },
})

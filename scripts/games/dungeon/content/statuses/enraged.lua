local dungeon = require("dungeon")

dungeon.register.status("enraged", {
    name = "Enraged",
    description = "It has stopped being polite.",
    badge = "badge_anger",
})

local dungeon = require("dungeon")

-- One turn of it is one action that takes no time.
dungeon.register.status("nimble", {
    name = "A step ahead",
    description = "Acts again before anyone else does.",
    badge = "badge_haste",
    bonus = { pace = 100 },
})

local dungeon = require("dungeon")

dungeon.register.status("hasted", {
    name = "Fizzing",
    description = "Hits nearly always, and is hard to hit.",
    badge = "badge_haste",
    bonus = { speed = 8 },
})

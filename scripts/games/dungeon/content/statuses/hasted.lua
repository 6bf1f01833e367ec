local dungeon = require("dungeon")

dungeon.register.status("hasted", {
    name = "Fizzing",
    description = "Acts twice in each turn.",
    badge = "badge_haste",
    bonus = { pace = 100 },
})

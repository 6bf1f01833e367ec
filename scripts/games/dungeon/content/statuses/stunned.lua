local dungeon = require("dungeon")

dungeon.register.status("stunned", {
    name = "Stunned",
    description = "Cannot step, strike or shove, and every blow lands.",
    badge = "badge_stunned",
    harmful = true,
    stops = "acting",
    bonus = { speed = -6 },
})

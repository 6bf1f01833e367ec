local dungeon = require("dungeon")

dungeon.register.status("vanished", {
    name = "Vanished",
    description = "Only what is right beside {them} can see {them}.",
    badge = "badge_hidden",
    bonus = { stealth = 20, speed = 3 },
})

local dungeon = require("dungeon")

dungeon.register.status("stunned", {
    name = "Stunned",
    description = "Does nothing, and is easy to hit.",
    badge = "badge_stunned",
    stops = "acting",
    bonus = { speed = -6 },
    affects = function(creature)
        return creature:is("monster")
    end,
})

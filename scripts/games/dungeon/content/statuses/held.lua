local dungeon = require("dungeon")

dungeon.register.status("held", {
    name = "Held",
    description = "Can fight, but cannot step away.",
    badge = "badge_held",
    harmful = true,
    stops = "moving",
    bonus = { speed = -3 },
    affects = function(creature)
        return not creature:is("ghostly")
    end,
})

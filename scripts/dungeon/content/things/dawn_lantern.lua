local dungeon = require("dungeon")

dungeon.register.thing("dawn_lantern", {
    name = "Dawn Lantern",
    description = "Every morning that the castle has missed is in there.",
    glyph = "%",
    obstacle = "exit",
})

dungeon.register.interaction("take_lantern", {
    resident = "dawn_lantern",
    mover = "player",
    allows = function(lantern)
        return not (lantern.keeper and lantern.keeper:exists())
    end,
    bump = function(lantern, player)
        player.run:say(
            ("The lantern will not budge while %s stands."):format(lantern.keeper:theName())
        )
    end,
    enter = function(lantern, player)
        lantern:remove()
        player.run:say(
            "Dot lifts the Dawn Lantern. Far above, a cockerel clears its throat.",
            "loud"
        )
        player.run:sound("victory")
        player.run:finish("won")
    end,
})

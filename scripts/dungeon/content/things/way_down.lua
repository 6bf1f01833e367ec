local dungeon = require("dungeon")

dungeon.register.thing("way_down", {
    name = "WayDown",
    description = "Step on it to go deeper. There is no way back up.",
    glyph = ">",
    obstacle = "exit",
    flat = true,
})

dungeon.register.interaction("go_down", {
    resident = "way_down",
    mover = "player",
    allows = function(wayDown)
        return not (wayDown.keeper and wayDown.keeper:exists())
    end,
    bump = function(wayDown, player)
        player.run:say(("The hatch is bolted while %s stands."):format(wayDown.keeper:theName()))
    end,
    enter = function(_, player)
        player.run:sound("descend")
        player.run:descend()
    end,
})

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
    enter = function(_, player)
        player.run:sound("descend")
        player.run:descend()
    end,
})

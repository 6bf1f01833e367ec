local dungeon = require("dungeon")

dungeon.register.thing("way_down", {
    name = "WayDown",
    description = "Step on it to go deeper. There is no way back up.",
    glyph = ">",
    tags = { "way" },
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
        player.run:say(
            "The hatch is bolted while {keeper} stands.",
            nil,
            { keeper = wayDown.keeper }
        )
    end,
    enter = function(wayDown, player)
        player.run:sound("descend")
        if wayDown.destination then
            player.run:travel(wayDown.destination)
        else
            player.run:descend()
        end
    end,
})

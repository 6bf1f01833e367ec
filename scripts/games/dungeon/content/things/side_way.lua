local dungeon = require("dungeon")

-- The two ends of the way to a side level. Anything tagged "side_entrance" can be the upper one.
dungeon.register.thing("side_way", {
    name = "side passage",
    description = "It leads off the main way, to somewhere harder and richer. There is a way back.",
    glyph = "}",
    tags = { "way", "side_entrance" },
    obstacle = "exit",
    flat = true,
})

dungeon.register.thing("way_up", {
    name = "way back",
    description = "It leads back to the level that {hero} came from, which is as {they} left it.",
    glyph = "<",
    tags = { "way" },
    obstacle = "exit",
    flat = true,
})

dungeon.register.interaction("go_aside", {
    resident = "side_entrance",
    mover = "player",
    enter = function(entrance, player)
        if entrance.destination then
            player.run:sound("descend")
            player.run:travel(entrance.destination)
        end
    end,
})

dungeon.register.interaction("go_back", {
    resident = "way_up",
    mover = "player",
    enter = function(_, player)
        if player.run.level:place().side then
            player.run:sound("descend")
            player.run:ascend()
        end
    end,
})

local dungeon = require("dungeon")

dungeon.register.item("scroll_map", {
    name = "scroll of mapping",
    description = "Shows the whole level.",
    glyph = "?",
    depths = { 1, 10 },
    price = 20,
    frequency = 5,
    use = function(player)
        player.run.level:reveal()
        player.run:say("The ink crawls into a map. You are here, it says.", "good")
        player.run:sound("magic")
        return true
    end,
})

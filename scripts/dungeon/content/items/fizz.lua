local dungeon = require("dungeon")

dungeon.register.item("fizz", {
    name = "bottle of fizz",
    description = "For 12 turns Dot hardly misses, and is hard to hit.",
    glyph = "!",
    depths = { 1, 10 },
    price = 35,
    frequency = 7,
    use = function(player)
        player:addStatus("hasted", 13)
        player.run:say("Dot drinks the fizz. Everything else slows down.", "good")
        player.run:sound("drink")
        return true
    end,
})

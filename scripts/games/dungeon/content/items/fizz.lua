local dungeon = require("dungeon")

dungeon.register.item("fizz", {
    name = "bottle of fizz",
    description = "For 8 turns {hero} acts twice in each. Hit, and then step off the mark.",
    glyph = "!",
    depths = { 1, 10 },
    price = 35,
    frequency = 7,
    use = function(player)
        player:addStatus("hasted", 8)
        player.run:say("{hero} drinks the fizz. Everything else slows down.", "good")
        player.run:sound("drink")
        return true
    end,
})

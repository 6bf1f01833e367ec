local dungeon = require("dungeon")

dungeon.register.item("vanishing_cream", {
    name = "vanishing cream",
    description = "For 15 turns, only what is right beside Dot can find her.",
    glyph = "!",
    depths = { 3, 10 },
    price = 35,
    frequency = 5,
    use = function(player)
        player:addStatus("vanished", 16)
        player.run:say("Dot dabs on the cream and is not there.", "good")
        player.run:sound("magic")
        return true
    end,
})

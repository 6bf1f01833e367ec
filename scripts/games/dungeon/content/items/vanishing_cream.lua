local dungeon = require("dungeon")

dungeon.register.item("vanishing_cream", {
    name = "vanishing cream",
    description = "For 15 turns, only what is right beside {hero} can see {them}. Ears and noses "
        .. "still work.",
    glyph = "!",
    depths = { 3, 10 },
    price = 35,
    frequency = 5,
    use = function(player)
        player:addStatus("vanished", 16)
        player.run:say("{hero} dabs on the cream and is not there.", "good")
        player.run:sound("magic")
        return true
    end,
})

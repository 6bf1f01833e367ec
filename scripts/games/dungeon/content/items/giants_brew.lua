local dungeon = require("dungeon")

dungeon.register.item("giants_brew", {
    name = "giant's brew",
    description = "Adds 7 strength, and takes 1 speed, for 12 turns. Best saved for someone large.",
    glyph = "!",
    depths = { 2, 10 },
    price = 35,
    frequency = 7,
    use = function(player)
        player:addStatus("mighty", 13)
        player.run:say("{hero} drains the tankard, and {their} sleeves creak.", "good")
        player.run:sound("drink")
        return true
    end,
})

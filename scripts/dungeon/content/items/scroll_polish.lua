local dungeon = require("dungeon")

dungeon.register.item("scroll_polish", {
    name = "scroll of polish",
    description = "Adds 1 to Dot's armour for good.",
    glyph = "?",
    depths = { 2, 10 },
    price = 70,
    frequency = 4,
    use = function(player)
        player.sheet.armour = player.sheet.armour + 1
        player.run:say("Dot gleams. Her armour is 1 better.", "good")
        player.run:sound("magic")
        return true
    end,
})

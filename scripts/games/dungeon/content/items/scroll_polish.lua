local dungeon = require("dungeon")

dungeon.register.item("scroll_polish", {
    name = "scroll of polish",
    description = "Adds 1 to {hero}'s armour for good.",
    glyph = "?",
    depths = { 2, 10 },
    price = 70,
    frequency = 1,
    use = function(player)
        player.sheet.armour = player.sheet.armour + 1
        player.run:say("{hero} gleams. {Their} armour is 1 better.", "good")
        player.run:sound("magic")
        return true
    end,
})

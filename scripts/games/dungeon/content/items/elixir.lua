local dungeon = require("dungeon")

local EXTRA_HEALTH = 3

dungeon.register.item("elixir", {
    name = "elixir",
    description = "Adds 3 to {hero}'s health for good, and heals {them} fully.",
    glyph = "!",
    depths = { 2, 10 },
    frequency = 1,
    price = 90,
    use = function(player)
        player.sheet.maxHealth = player.sheet.maxHealth + EXTRA_HEALTH
        player:heal(player.sheet.maxHealth)
        player.run:say("{hero} drinks the elixir and feels rather splendid.", "good")
        player.run:sound("drink")
        return true
    end,
})

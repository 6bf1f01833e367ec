local dungeon = require("dungeon")

dungeon.register.thing("fountain", {
    name = "fountain",
    description = "One good drink is left in it: full health, and no poison.",
    glyph = "{",
    obstacle = "solid",
    attracts = function(fountain, player)
        return not fountain.isDry and 2 * player.sheet.health < player.sheet.maxHealth
    end,
})

dungeon.register.interaction("drink_at_fountain", {
    resident = "fountain",
    mover = "player",
    allows = false,
    bump = function(fountain, player)
        if fountain.isDry or player.sheet.health == player.sheet.maxHealth then
            local words = fountain.isDry and "The fountain is dry." or "{hero} is not thirsty yet."
            return player.run:say(words, "quiet")
        end
        fountain.isDry, fountain.sprite, fountain.description = true, "fountain_dry", "Dry."
        player:removeStatus("poisoned")
        player:removeStatus("burning")
        player:heal(player.sheet.maxHealth)
        player.run:say("{hero} drinks the fountain dry, and feels as good as new.", "good")
        player.run:sound("drink")
    end,
})

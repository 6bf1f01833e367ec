local dungeon = require("dungeon")

local HEALING = 4

dungeon.register.item("antidote", {
    name = "antidote",
    description = "Cures poison and gives back a little health. Tastes far worse than the poison.",
    glyph = "!",
    depths = { 2, 8 },
    price = 15,
    frequency = 10,
    use = function(player)
        if not player:hasStatus("poisoned") then
            player.run:say("{hero} is not poisoned, and is glad to leave it corked.", "quiet")
            return false
        end
        player:removeStatus("poisoned")
        player:heal(HEALING)
        player.run:say("{hero} drinks the antidote. The poison gives up.", "good")
        player.run:sound("drink")
        return true
    end,
})

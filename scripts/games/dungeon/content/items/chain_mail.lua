local dungeon = require("dungeon")

local MOST_SHARE = 3

dungeon.register.item("chain_mail", {
    name = "chain mail",
    description = "Heavy, cold, and very reassuring: nothing takes more than a third of {hero}'s "
        .. "health at once. It jingles.",
    glyph = "[",
    depths = { 2, 10 },
    slot = "body",
    bonus = { armour = 5, speed = -1, noise = 3 },
    enchanted = { armour = 1 },
    price = 90,
    frequency = 8,
    adjust = {
        harm = function(damage, player)
            return math.min(damage, math.max(1, player.sheet.maxHealth // MOST_SHARE))
        end,
    },
})

local dungeon = require("dungeon")

local TURNS = 30

dungeon.register.status("stoneskin", {
    name = "Stoneskin",
    bonus = { armour = 6, speed = -1 },
    finish = function(creature)
        creature.run:say("{name} softens again.", nil, { name = creature })
    end,
})

dungeon.register.item("draught", {
    name = "stoneskin draught",
    description = ("+6 armour and -1 speed for %d turns. Gritty."):format(TURNS),
    glyph = "!",
    depths = { 1, 10 },
    use = function(player)
        player:addStatus("stoneskin", TURNS)
        player.run:say("{hero}'s skin turns to granite.", "good")
        player.run:sound("drink")
        return true
    end,
})

local dungeon = require("dungeon")
local tactics = require("tactics")

dungeon.register.item("thirsty_knife", {
    name = "thirsty knife",
    description = "Each hit gives Dot a point of health, but it dislikes armour.",
    glyph = ")",
    depths = { 5, 10 },
    slot = "hand",
    bonus = { strength = 4, speed = 1, armour = -3 },
    price = 120,
    frequency = 6,
})

dungeon.register.listener("knife_drinks", {
    event = "attacked",
    handle = function(event, run)
        local victim = tactics.victimOf(event, run.player)
        if victim and run.player:wears("thirsty_knife") then
            run.player:heal(1)
        end
    end,
})

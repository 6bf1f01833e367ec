local dungeon = require("dungeon")

dungeon.register.lesson("blind_mans_buff", {
    name = "Blind Man's Buff",
    description = "While no light shows {hero}, blows are half as likely to hit {them}. "
        .. "Marked attacks still land.",
    sprite = "lesson_blind_mans_buff",
    tags = { "dark" },
    depths = { 2, 10 },
    adjust = {
        exposure = function(chance, player)
            return player:isExposed() and chance or chance // 2
        end,
    },
})

local dungeon = require("dungeon")

dungeon.register.lesson("forty_winks", {
    name = "Forty Winks",
    description = "While no light shows {hero}, rest heals three times as fast, and nothing "
        .. "hears it.",
    sprite = "lesson_forty_winks",
    tags = { "dark" },
    depths = { 2, 8 },
    adjust = {
        rest = function(amount, player)
            return player:isExposed() and amount or 3 * amount
        end,
        hunters = function(chance, player)
            return player:isExposed() and chance or 0
        end,
    },
})

local dungeon = require("dungeon")

dungeon.register.lesson("hard_knocks", {
    name = "Hard Knocks",
    description = "Every crash that {hero} causes has {their} strength behind it, weapon and "
        .. "all.",
    sprite = "lesson_hard_knocks",
    tags = { "shove" },
    depths = { 2, 10 },
    adjust = {
        crash = function(damage, player)
            return damage + player:stat("strength")
        end,
    },
})

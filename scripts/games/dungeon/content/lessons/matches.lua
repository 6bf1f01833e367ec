local dungeon = require("dungeon")

dungeon.register.lesson("matches", {
    name = "Playing with Matches",
    description = "Kindling a cell takes a third of the oil, and no time.",
    sprite = "lesson_matches",
    tags = { "element" },
    depths = { 2, 10 },
    adjust = {
        kindling = function(oil)
            return oil // 3
        end,
    },
    on = {
        ["hero:kindled"] = function(player)
            player:addStatus("nimble", 1)
        end,
    },
})

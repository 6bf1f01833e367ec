local dungeon = require("dungeon")

dungeon.register.lesson("excuse_me", {
    name = "Excuse Me",
    description = "A shove that sends its target into nothing worse than an empty cell, or "
        .. "what lies on one, takes no time.",
    sprite = "lesson_excuse_me",
    tags = { "shove", "step" },
    depths = { 2, 10 },
    on = {
        ["hero:shoved"] = function(player, event)
            if event.isClear then
                player:addStatus("nimble", 1)
            end
        end,
    },
})

local dungeon = require("dungeon")

dungeon.register.lesson("olive_branch", {
    name = "Olive Branch",
    description = "{hero} has biscuits, and a monster that is down to half its health will "
        .. "take one and change sides, even if it is lifeless.",
    sprite = "lesson_olive_branch",
    tags = { "friend" },
    depths = { 2, 10 },
    ability = "biscuit",
    adjust = {
        willing = function(isWilling, _, _, monster)
            return isWilling or 2 * monster.sheet.health <= monster.sheet.maxHealth
        end,
    },
})

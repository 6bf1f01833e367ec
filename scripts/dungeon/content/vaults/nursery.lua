local dungeon = require("dungeon")

-- They are asleep, and the gold is between them.
dungeon.register.vault("nursery", {
    depths = { 1, 4 },
    map = [[
        .......
        ..a.a..
        ...$...
        ..a....
        .......
    ]],
    legend = {
        ["a"] = { "ankle_biter", statuses = { asleep = { turns = 1000000 } } },
        ["$"] = { "gold", amount = 35 },
    },
})

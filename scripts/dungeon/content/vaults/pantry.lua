local dungeon = require("dungeon")

-- Something for nothing, to make a good first impression.
dungeon.register.vault("pantry", {
    depths = { 1, 3 },
    map = [[
        .......
        .b.!.b.
        ...$...
        .b.(.b.
        .......
    ]],
    legend = {
        ["b"] = "barrel",
        ["!"] = "tonic",
        ["$"] = { "gold", amount = 12 },
        ["("] = { "dart", amount = 3 },
    },
})

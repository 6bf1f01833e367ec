local dungeon = require("dungeon")

-- Tiptoe.
dungeon.register.vault("troll_bed", {
    depths = { 6, 9 },
    map = [[
        #.....#
        ..x.x..
        ..$T$..
        ..x!x..
        #.....#
    ]],
    legend = {
        ["x"] = "bones",
        ["T"] = { "troll", statuses = { asleep = { turns = 1000000 } } },
        ["$"] = { "gold", amount = 50 },
        ["!"] = "tonic",
    },
})

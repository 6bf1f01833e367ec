local dungeon = require("dungeon")

-- Pop one and they all go.
dungeon.register.vault("fairy_ring", {
    depths = { 4, 7 },
    map = [[
        #.....#
        ..P.P..
        .m.!.m.
        ..P.P..
        #.....#
    ]],
    legend = {
        ["P"] = { "puffball", statuses = { asleep = { turns = 1000000 } } },
        ["m"] = "mushrooms",
        ["!"] = "elixir",
    },
})

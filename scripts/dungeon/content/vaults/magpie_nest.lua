local dungeon = require("dungeon")

-- What it took from the last princess.
dungeon.register.vault("magpie_nest", {
    depths = { 2, 6 },
    map = [[
        #...#
        ..$..
        .=m..
        ..$..
        #...#
    ]],
    legend = {
        ["$"] = { "gold", amount = 18 },
        ["="] = "toadstone",
        ["m"] = { "magpie", statuses = { asleep = { turns = 1000000 } } },
    },
})

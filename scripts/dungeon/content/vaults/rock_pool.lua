local dungeon = require("dungeon")

-- Some of the rocks have claws.
dungeon.register.vault("rock_pool", {
    depths = { 4, 7 },
    map = [[
        #.....#
        ..~c~..
        .~~=~~.
        ..~c~..
        #.....#
    ]],
    legend = {
        ["~"] = "puddle",
        ["c"] = { "crab", statuses = { asleep = { turns = 1000000 } } },
        ["="] = "mending_ring",
    },
})

local vault = require("puzzles.vault")

-- The cresset stands in a cloud of gas, so it is best lit from the far end of the room.
vault.register("shrine", {
    depths = { 2, 10 },
    hint = "The cresset wants lighting. There is a strong smell of gas.",
    map = [[
        #.......#
        ......&..
        .t...vU..
        ......R..
        #.......#
    ]],
    legend = {
        ["R"] = { "reliquary", wares = { "supplies", "supplies", "gold" } },
    },
})

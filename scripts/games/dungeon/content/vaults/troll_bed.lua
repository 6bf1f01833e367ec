local vault = require("puzzles.vault")

-- Tiptoe, or set fire to the straw: a burning troll does not heal.
vault.register("troll_bed", {
    depths = { 6, 9 },
    hint = "A troll, asleep on straw, with its valuables to hand.",
    map = [[
        #......#
        ...,),..
        .t.,T$..
        ...,!,..
        #......#
    ]],
    legend = {
        ["T"] = vault.sleeping("troll"),
    },
})

local vault = require("puzzles.vault")

-- The board wakes a partner, who follows her onto the second plate.
vault.register("dance_floor", {
    depths = { 1, 4 },
    hint = "This takes two. The slime might be asked, loudly.",
    map = [[
        .........
        ..&&.....
        .&==".s..
        ..&&...R.
        .........
    ]],
    legend = {
        ["s"] = { "slime", strategy = "nasty", statuses = { asleep = { turns = 1000000 } } },
    },
})

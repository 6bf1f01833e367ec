local vault = require("puzzles.vault")

-- The candles thaw a lodger for nothing. The empty block costs a little oil.
vault.register("cold_store", {
    depths = { 6, 10 },
    hint = "Four blocks of ice round a prize. Three of them are looking at {hero}.",
    map = [[
        .........
        .....J...
        .t.oJRI..
        .....J...
        .........
    ]],
    legend = {
        ["J"] = { "frozen_beast", frozen = "troll" },
    },
})

local vault = require("puzzles.vault")

-- One flame in the right cell lights the cresset and waters the fern. The candles get there for
-- free, by way of the lodger.
vault.register("thaw", {
    depths = { 5, 9 },
    hint = "The cresset wants fire, and the fern wants water. One flame might do for both.",
    map = [[
        .........
        .R...U...
        .too..IF.
        ...J.....
        .........
    ]],
    legend = {
        ["J"] = { "frozen_beast", frozen = "boar" },
    },
})

local vault = require("puzzles.vault")

-- Four gambles, and an open grave for whoever comes about the heirlooms.
vault.register("family_tomb", {
    depths = { 7, 9 },
    hint = "The heirlooms are spoken for. There is an open grave, if it comes to that.",
    map = [[
        .........
        .8..R..8.
        .........
        .8..xO.8.
        .........
    ]],
    legend = {
        ["8"] = "coffin",
        ["x"] = { "summoning_ring", calls = "skeleton" },
    },
})

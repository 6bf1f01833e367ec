local vault = require("puzzles.vault")

-- Skittles, to make a good first impression.
vault.register("pantry", {
    depths = { 1, 3 },
    hint = "A barrel, a slime and a clear run between them.",
    map = [[
        .......
        .b..sR.
        .......
        .......
    ]],
    legend = {
        ["s"] = vault.sleeping("slime"),
        ["R"] = { "reliquary", wares = { "tonic", "dart", "oil_flask" } },
    },
})

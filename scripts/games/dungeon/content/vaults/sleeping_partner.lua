local vault = require("puzzles.vault")

-- She shoves from one plate, and the slime lands on the other.
vault.register("sleeping_partner", {
    depths = { 1, 3 },
    hint = "Two plates, no boulder, and a slime that looks about the right weight.",
    map = [[
        .......
        .=s=.R.
        .......
    ]],
    legend = {
        ["s"] = vault.sleeping("slime"),
        ["R"] = { "reliquary", wares = { "supplies", "supplies", "gold" } },
    },
})

local vault = require("puzzles.vault")

-- The gong calls the diners. A barrel spent on them first leaves one for the gong.
vault.register("dinner_gong", {
    depths = { 2, 5 },
    hint = "The gong opens the reliquary. It also means dinner.",
    map = [[
        .........
        .b.....G.
        ......a..
        .b..ia.R.
        .........
    ]],
    legend = {
        ["a"] = vault.sleeping("ankle_biter"),
        ["i"] = vault.sleeping("imp"),
    },
})

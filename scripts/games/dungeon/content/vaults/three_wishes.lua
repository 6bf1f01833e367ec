local vault = require("puzzles.vault")

-- A free choice, early, to set a run on its way.
vault.register("three_wishes", {
    depths = { 1, 2 },
    hint = "Three gifts, and a notice: ONE EACH.",
    map = [[
        .......
        .).[.!.
        .......
    ]],
})

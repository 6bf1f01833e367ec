local vault = require("puzzles.vault")

-- With the upper mirror turned first, the beam finds the oil.
vault.register("periscope", {
    depths = { 1, 5 },
    hint = "A sunbeam, two mirrors and a sundial. Think before turning the first.",
    map = [[
        .........
        .L../....
        .......R.
        .D..\.y..
        .........
    ]],
})

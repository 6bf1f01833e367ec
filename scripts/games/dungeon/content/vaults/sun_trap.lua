local vault = require("puzzles.vault")

-- One beam has three jobs: the ice, the cresset, and back to the sundial before that goes out.
vault.register("sun_trap", {
    depths = { 3, 8 },
    hint = "The cresset will not burn for long, and there is only one sunbeam to go round.",
    map = [[
        .........
        .L../....
        .......R.
        .U..\.ID.
        .........
    ]],
    legend = {
        ["U"] = { "cresset", turns = 2 },
    },
})

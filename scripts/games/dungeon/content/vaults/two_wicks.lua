local vault = require("puzzles.vault")

-- The barrel joins the trails, so that one spark reaches both cressets together.
vault.register("two_wicks", {
    depths = { 2, 7 },
    hint = "Both cressets must burn at once, and they go out as soon as the oil does.",
    map = [[
        ...........
        .U...y...U.
        .ooo...ooo.
        .....&..R..
        ...........
    ]],
    legend = {
        ["U"] = { "cresset", turns = 1 },
    },
})

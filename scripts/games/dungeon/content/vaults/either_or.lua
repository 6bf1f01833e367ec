local vault = require("puzzles.vault")

-- The glowstone is weight or light, and she must be the other. Only one lane is whole.
vault.register("either_or", {
    depths = { 2, 6 },
    hint = "The flower wants light and the plate wants weight. The glowstone has both.",
    map = [[
        ...........
        .q.......S.
        ...........
        .O.....R...
        .=.........
        ...........
    ]],
    legend = {
        ["q"] = "glowstone",
    },
})

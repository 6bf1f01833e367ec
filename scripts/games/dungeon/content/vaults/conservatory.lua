local vault = require("puzzles.vault")

-- The cresset sees to one flower. The other needs a bright lamp, under the bats.
vault.register("conservatory", {
    depths = { 1, 4 },
    hint = "Two sunflowers, a long way apart, and only one lamp.",
    map = [[
        ...........
        ........B..
        .S.U..R..S.
        ...........
    ]],
    legend = {
        ["B"] = vault.sleeping("bat"),
    },
})

local vault = require("puzzles.vault")

-- Each prize has its own price: blood, oil or a fight.
vault.register("three_risks", {
    depths = { 4, 7 },
    hint = "One prize of three, and each is awkward in its own way.",
    map = [[
        ...........
        ..^..X...S.
        .^)^X[X.S$.
        ..^..X.....
        ...........
    ]],
    legend = {
        ["S"] = vault.sleeping("spider"),
    },
})

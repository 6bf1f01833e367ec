local vault = require("puzzles.vault")

-- Only one of them is a chest. The keg is for the other, which cannot run.
vault.register("two_chests", {
    depths = { 2, 9 },
    hint = "Two chests. One of them is holding its breath.",
    map = [[
        .......
        .C.0.M.
        .......
    ]],
    legend = {
        ["C"] = "chest",
        ["M"] = "false_chest",
    },
})

local vault = require("puzzles.vault")

-- They sleep in a row, so a shove at one end is felt by two.
vault.register("nursery", {
    depths = { 1, 4 },
    hint = "It is nap time. If one wakes, they all will.",
    map = [[
        .......
        ..aaR..
        .......
        .b..a..
        .......
    ]],
    legend = {
        ["a"] = vault.sleeping("ankle_biter"),
        ["R"] = { "reliquary", wares = { "supplies", "supplies", "gold" } },
    },
})

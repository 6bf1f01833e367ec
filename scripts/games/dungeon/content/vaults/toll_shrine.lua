local vault = require("puzzles.vault")

-- No puzzle: only the question of what she can best spare.
vault.register("toll_shrine", {
    depths = { 2, 10 },
    hint = "Everything here has a price, and the bowl is not fussy about the currency.",
    map = [[
        .......
        .&.R.&.
        .......
        ...u...
        .......
    ]],
    legend = {
        ["R"] = { "reliquary", wares = { "weapon", "kit", "scroll_enchant" }, deeper = 2 },
    },
})

local vault = require("puzzles.vault")

-- Both must ring together, and a crab lies in one of the lanes.
vault.register("two_gongs", {
    depths = { 4, 7 },
    hint = "These gongs ring for only a moment, and both must.",
    map = [[
        ...........
        .G..b.b.cG.
        .....R.....
        ...........
    ]],
    legend = {
        ["G"] = { "gong", turns = 2 },
        ["c"] = vault.sleeping("crab"),
        ["R"] = { "reliquary", wares = { "kit", "kit", "kit" } },
    },
})

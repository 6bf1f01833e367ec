local vault = require("puzzles.vault")

-- There is one side of the prize that wakes none of them. Or there is the keg.
vault.register("gargoyle_walk", {
    depths = { 7, 10 },
    hint = "Gargoyles mind being stood beside, and nothing else.",
    map = [[
        .........
        .0.Y...Y.
        .....R...
        ......Y..
        .........
        .........
    ]],
    legend = {
        ["Y"] = "gargoyle",
        ["R"] = { "reliquary", wares = { "scroll_polish", "kit", "gold" } },
    },
})

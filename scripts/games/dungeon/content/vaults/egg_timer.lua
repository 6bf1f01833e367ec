local vault = require("puzzles.vault")

-- There is just enough sand for the straight way, once the webs are burnt.
vault.register("egg_timer", {
    depths = { 2, 6 },
    hint = "From the hourglass to the plate in five steps. Spiders have been busy.",
    map = [[
        .........
        .8.WWW.=.
        ....R....
        .........
    ]],
    legend = {
        ["8"] = { "hourglass", turns = 5 },
        ["W"] = "web",
        ["R"] = { "reliquary", wares = { "supplies", "supplies", "gold" } },
    },
})

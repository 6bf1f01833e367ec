local vault = require("puzzles.vault")

-- Her last guest left his things. Webs burn, and so does her bedding.
vault.register("spider_larder", {
    depths = { 4, 7 },
    hint = "The spider's last guest left some luggage. All this would burn nicely.",
    map = [[
        ........
        ...,,W..
        .t.,SRW.
        ...,,W..
        ........
    ]],
    legend = {
        ["W"] = "web",
        ["S"] = vault.sleeping("spider"),
        ["R"] = { "reliquary", wares = { "kit", "kit", "kit" } },
    },
})

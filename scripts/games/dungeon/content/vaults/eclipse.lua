local vault = require("puzzles.vault")

-- Move the troll, or pay.
vault.register("eclipse", {
    depths = { 6, 10 },
    hint = "A troll is asleep in the sunbeam. There is a bowl, for those who would rather not.",
    map = [[
        .........
        ..R...u..
        .L..T..D.
        .........
        .........
    ]],
    legend = {
        ["T"] = vault.sleeping("troll"),
        ["R"] = { "reliquary", deeper = 2 },
    },
})

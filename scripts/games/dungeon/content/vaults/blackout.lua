local vault = require("puzzles.vault")

-- One fire has a barrel in line. For the other, the water has to be made.
vault.register("blackout", {
    depths = { 7, 10 },
    hint = "The moonflower has not had a dark night in centuries.",
    map = [[
        ..........
        .w..W.....
        ......M.R.
        .h....WI..
        ..........
    ]],
    legend = {
        ["W"] = "watch_fire",
        ["h"] = vault.sleeping("shade"),
        ["R"] = { "reliquary", wares = { "kit", "kit", "kit" } },
    },
})

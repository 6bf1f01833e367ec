local vault = require("puzzles.vault")

-- The lever is by the horn, and whatever comes for her must cross the spikes.
vault.register("trial_by_lever", {
    depths = { 6, 10 },
    hint = "The horn calls them, and the lever is for when they are halfway.",
    map = [[
        ..........
        .R.:::.x..
        .H.:::....
        .l.:::.x..
        ..........
    ]],
    legend = {
        ["x"] = { "summoning_ring", calls = "serpent" },
        ["R"] = { "reliquary", wares = { "kit", "kit", "kit" } },
    },
})

local vault = require("puzzles.vault")

-- The lever is the way in, but the spikes have a use first.
vault.register("spike_ring", {
    depths = { 1, 6 },
    hint = "The lever lowers the spikes. They might be useful first.",
    map = [[
        .........
        ...^.....
        .s^R^..l.
        ...^.....
        .........
    ]],
    legend = {
        ["s"] = vault.sleeping("slime"),
        ["R"] = { "reliquary", wares = { "fizz", "weapon", "supplies" } },
    },
})

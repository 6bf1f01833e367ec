local vault = require("puzzles.vault")

-- One shove sends a sleeper the length of the ice.
vault.register("ice_house", {
    depths = { 7, 10 },
    hint = "Sleepers at one end of the ice, and spikes at the other.",
    map = [[
        ........
        ..k___^.
        ..__R_..
        .^___k..
        ........
    ]],
    legend = {
        ["k"] = vault.sleeping("skeleton"),
        ["R"] = { "reliquary", wares = { "elixir", "weapon", "supplies" } },
    },
})

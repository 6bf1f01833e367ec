local vault = require("puzzles.vault")

-- Blown from between the rings, two of the three go straight back down.
vault.register("pit_fight", {
    depths = { 2, 5 },
    hint = "A horn, three rings and two pits. It matters where one stands to blow.",
    map = [[
        .........
        ...H..x..
        .Ox.xO...
        .......R.
        .........
    ]],
    legend = {
        ["x"] = { "summoning_ring", calls = "imp" },
        ["R"] = { "reliquary", wares = { "weapon", "weapon", "weapon" } },
    },
})

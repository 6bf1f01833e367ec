local vault = require("puzzles.vault")

-- The boulder comes down the aisle when the prize goes. It can be got rid of first.
vault.register("idol", {
    depths = { 3, 9 },
    hint = "An unguarded prize, at the end of an aisle, facing a boulder. What luck.",
    map = [[
        ..........
        ..&^^^....
        .&R.....Q.
        ..&^^^....
        ..........
    ]],
    legend = {
        ["Q"] = { "boulder", aimed = "west" },
        ["R"] = { "reliquary", deeper = 2 },
    },
})

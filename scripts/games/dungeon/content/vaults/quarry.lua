local vault = require("puzzles.vault")

-- The boulder must go round the pit, and come at the rockfall from the side.
vault.register("quarry", {
    depths = { 5, 10 },
    hint = "One boulder, one rockfall, and a pit that would like the boulder.",
    map = [[
        .........
        .Q.O.....
        .....%...
        ....%R%..
        .&...%...
        .........
    ]],
    legend = {
        ["R"] = { "reliquary", wares = { "weapon", "weapon", "weapon" } },
    },
})

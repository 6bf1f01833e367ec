local vault = require("puzzles.vault")

-- Pop one and they all go. Better from a barrel's length away.
vault.register("fairy_ring", {
    depths = { 4, 7 },
    hint = "Puffballs, in a ring. They are best admired from a distance.",
    map = [[
        #......#
        ....P...
        .b.PRP..
        ....g...
        #......#
    ]],
    legend = {
        ["P"] = vault.sleeping("puffball"),
        ["R"] = { "reliquary", wares = { "elixir", "supplies", "kit" } },
    },
})

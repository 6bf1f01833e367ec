local vault = require("puzzles.vault")

-- Good shoes, and a slime asleep on the one dry way out.
vault.register("flooded_cellar", {
    depths = { 1, 5 },
    hint = "Good shoes, on an island. The dry way off it is occupied.",
    map = [[
        #.......#
        .~~~~~.!.
        .~[.s~...
        .~~~.~.$.
        #.......#
    ]],
    legend = {
        ["["] = { "prize_stand", ware = "fine_shoes" },
        ["s"] = vault.sleeping("slime"),
    },
})

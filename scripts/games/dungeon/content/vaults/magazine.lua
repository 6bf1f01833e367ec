local vault = require("puzzles.vault")

-- The oil is a fuse. One spark at the far end would see to the guards.
vault.register("magazine", {
    depths = { 2, 6 },
    hint = "A trail of oil, a keg, and two guards asleep on duty.",
    map = [[
        .........
        ......i..
        .t.ooo0R.
        ......i..
        .........
    ]],
    legend = {
        ["i"] = vault.sleeping("imp"),
        ["R"] = { "reliquary", wares = { "cherry_bomb", "fire_flask", "weapon" } },
    },
})

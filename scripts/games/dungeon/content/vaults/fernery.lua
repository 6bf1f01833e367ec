local vault = require("puzzles.vault")

-- One barrel waters both, if the slime is not in its way.
vault.register("fernery", {
    depths = { 1, 3 },
    hint = "Two thirsty ferns, and one barrel, which will burst on the first thing that it "
        .. "meets.",
    map = [[
        .........
        ......F..
        .ws....&.
        ....R.F..
        .........
    ]],
    legend = {
        ["s"] = vault.sleeping("slime"),
        ["R"] = { "reliquary", wares = { "supplies", "supplies", "gold" } },
    },
})

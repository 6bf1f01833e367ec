local vault = require("puzzles.vault")

-- A boulder on a ring keeps down what is under it. There are only two for three rings.
vault.register("stoppers", {
    depths = { 4, 9 },
    hint = "Taking the prize will open the rings. Something heavy might keep them shut.",
    map = [[
        .........
        .Q..x&...
        ..x....R.
        .Q..x&...
        .........
    ]],
})

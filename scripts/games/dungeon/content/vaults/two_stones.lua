local vault = require("puzzles.vault")

-- The first boulder is what stops the second, so the order matters.
vault.register("two_stones", {
    depths = { 4, 9 },
    hint = "Three plates and two boulders. One boulder could lean on the other.",
    map = [[
        .........
        ..&....R.
        .Q..==&..
        .........
        ..Q...=..
        .........
    ]],
    legend = {
        ["R"] = { "reliquary", wares = { "weapon", "kit", "scroll_enchant" }, deeper = 2 },
    },
})

local vault = require("puzzles.vault")

-- They face each other, so an arrow that misses her need not be wasted. The plate is in the
-- crossfire.
vault.register("firing_range", {
    depths = { 7, 10 },
    hint = "The plate is right between the archers, who are not careful shots.",
    map = [[
        ...........
        .A.__=__.A.
        .....R.....
        ...........
    ]],
    legend = {
        ["A"] = "bone_archer",
        ["R"] = { "reliquary", wares = { "scroll_thunder", "weapon", "kit" } },
    },
})

local vault = require("puzzles.vault")

-- The only quiet way to the plate is between the sleepers, and over the spikes.
vault.register("tiptoe", {
    depths = { 1, 4 },
    hint = "Reach the plate, and wake nobody. Some of these boards have a voice.",
    map = [[
        .........
        .l..".a..
        ..."=^...
        .R..".aN.
        .........
    ]],
    legend = {
        ["a"] = vault.sleeping("ankle_biter"),
    },
})

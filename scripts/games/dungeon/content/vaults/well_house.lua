local vault = require("puzzles.vault")

-- A drink to come back for, and a fern that has been looking at it for years.
vault.register("well_house", {
    depths = { 2, 10 },
    hint = "So much water, and none of it near the fern.",
    map = [[
        #.......#
        .~~...R..
        .{~.w..F.
        .~~......
        #.......#
    ]],
    legend = {
        ["{"] = "fountain",
        ["R"] = { "reliquary", wares = { "supplies", "supplies", "gold" } },
    },
})

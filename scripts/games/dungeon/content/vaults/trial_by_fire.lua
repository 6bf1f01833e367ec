local vault = require("puzzles.vault")

-- They come up in oil, with the candles in line.
vault.register("trial_by_fire", {
    depths = { 5, 8 },
    hint = "Whatever the horn calls will be standing in oil.",
    map = [[
        ..........
        .H...xo...
        .t.ooooxo.
        .R...xo...
        ..........
    ]],
    legend = {
        ["x"] = { "summoning_ring", calls = "jelly", standsIn = "oil" },
        ["R"] = { "reliquary", wares = { "weapon", "kit", "scroll_enchant" }, deeper = 2 },
    },
})

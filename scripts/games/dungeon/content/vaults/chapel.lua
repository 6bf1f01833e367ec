local vault = require("puzzles.vault")

-- The candles show her to the priest. They are also in line with him, and the aisle is oily.
vault.register("chapel", {
    depths = { 8, 10 },
    hint = "A service is under way. Somebody has oiled the aisle.",
    map = [[
        #.......#
        ....h....
        .t.oooVR.
        ....h....
        #.......#
    ]],
    legend = {
        ["V"] = "candle_priest",
        ["h"] = vault.sleeping("shade"),
        ["R"] = { "reliquary", wares = { "kit", "kit", "kit" } },
    },
})

local vault = require("puzzles.vault")

-- The grass leads from the candles to the hive.
vault.register("apiary", {
    depths = { 3, 6 },
    hint = "The bees are sitting on something. The grass is very dry.",
    map = [[
        #......#
        ...,,,..
        .t.,,QR.
        ...,,,..
        #......#
    ]],
    legend = {
        ["Q"] = "beehive",
        ["R"] = { "reliquary", wares = { "supplies", "supplies", "gold" } },
    },
})

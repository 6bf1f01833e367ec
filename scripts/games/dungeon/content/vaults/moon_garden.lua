local vault = require("puzzles.vault")

-- Both candles must go. The handy way to shove one of them ends at the keg.
vault.register("moon_garden", {
    depths = { 2, 6 },
    hint = "The moonflower opens in the dark, and somebody has left the candles burning.",
    map = [[
        .........
        ..t,,,0..
        ...M..R..
        .....t.O.
        .........
    ]],
})

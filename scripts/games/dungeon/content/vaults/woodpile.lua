local vault = require("puzzles.vault")

-- The barricade burns all the way round, to the keg. It is best lit from afar.
vault.register("woodpile", {
    depths = { 1, 4 },
    hint = "Somebody has boarded up a reliquary, and left the powder leaning on it.",
    map = [[
        ..........
        ....XXX...
        .t..XRX0..
        ....XXX.a.
        ..........
    ]],
    legend = {
        ["a"] = vault.sleeping("ankle_biter"),
    },
})

local vault = require("puzzles.vault")

-- The spout lights the gas when the prize goes. Burnt off first, it takes a while to come back.
vault.register("firedamp", {
    depths = { 3, 9 },
    hint = "The spout will spit when the prize is taken, and the air smells of marsh.",
    map = [[
        ..........
        ......j...
        .t...vRv..
        ......&...
        ..........
    ]],
    legend = {
        ["j"] = "spout",
        ["R"] = { "reliquary", deeper = 2 },
    },
})

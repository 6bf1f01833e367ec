local vault = require("puzzles.vault")

-- The boulder needs two shoves, and the short way is a pit.
vault.register("dog_leg", {
    depths = { 2, 6 },
    hint = "No straight line leads from this boulder to a plate.",
    map = [[
        .........
        .Q...&...
        .......R.
        .O..=.=..
        ....&....
        .........
    ]],
})

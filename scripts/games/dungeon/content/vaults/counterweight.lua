local vault = require("puzzles.vault")

-- One plate for the boulder, and one for her.
vault.register("counterweight", {
    depths = { 1, 3 },
    hint = "Two plates, and {hero} can stand on only one of them.",
    map = [[
        .........
        ...R..=..
        .Q....=&.
        .........
    ]],
})

local vault = require("puzzles.vault")

-- Kicked where it stands, the keg is too far off.
vault.register("cave_in", {
    depths = { 2, 7 },
    hint = "The roof has come down on something good. The keg is not quite near enough.",
    map = [[
        .........
        ......%..
        .0...%R%.
        ......%..
        .........
    ]],
})

local vault = require("puzzles.vault")

-- Wet boards are quiet. A barrel bursting is not, but ice melting is.
vault.register("wet_boards", {
    depths = { 4, 8 },
    hint = "Creaky boards all round the plate, and a light sleeper. Wet wood keeps quiet.",
    map = [[
        .........
        .w.".B.N.
        .."="....
        .R."I....
        .........
    ]],
    legend = {
        ["B"] = vault.sleeping("boar"),
        ["R"] = { "reliquary", deeper = 2 },
    },
})

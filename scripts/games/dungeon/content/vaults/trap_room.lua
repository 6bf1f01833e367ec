local vault = require("puzzles.vault")

-- The spikes are down, and so is the guard. Pull the lever as it comes.
vault.register("trap_room", {
    depths = { 3, 7 },
    hint = "The spikes are down, for now, and so is the boar.",
    map = [[
        .........
        .l:::.BR.
        .........
    ]],
    legend = {
        ["B"] = vault.sleeping("boar"),
        ["R"] = { "reliquary", wares = { "gold", "weapon", "kit" } },
    },
})

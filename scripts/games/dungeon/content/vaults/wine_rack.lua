local vault = require("puzzles.vault")

-- A few bottles are left, and their drinkers lie in what leaks from the barrel.
vault.register("wine_rack", {
    depths = { 1, 3 },
    hint = "The party is over, and the guests are lying in the lamp oil.",
    map = [[
        ........
        ...oaR..
        .t.oao..
        ....oy..
        ........
    ]],
    legend = {
        ["a"] = vault.sleeping("ankle_biter"),
        ["R"] = { "reliquary", wares = { "giants_brew", "fizz", "tonic" } },
    },
})

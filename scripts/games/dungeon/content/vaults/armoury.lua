local vault = require("puzzles.vault")

-- He is hard to beat, but he stands between a barrel and a pit.
vault.register("armoury", {
    depths = { 5, 9 },
    hint = "The armoury issues one item a visitor. The sentinel has not been told.",
    map = [[
        ........
        .....)..
        .b..KO[.
        .....)..
        ........
    ]],
    legend = {
        ["K"] = "sentinel",
    },
})

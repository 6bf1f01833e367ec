local vault = require("puzzles.vault")

-- Three plates at once. The boulder is parked first, as the skeleton will not stay put.
vault.register("curling_sheet", {
    depths = { 7, 10 },
    hint = "Three plates and a sheet of ice. It would be a pity to break the skeleton.",
    map = [[
        ...........
        .=k_____=..
        ....R......
        .Q......=&.
        ...........
    ]],
    legend = {
        ["k"] = vault.sleeping("skeleton"),
        ["R"] = { "reliquary", wares = { "weapon", "kit", "scroll_enchant" }, deeper = 2 },
    },
})

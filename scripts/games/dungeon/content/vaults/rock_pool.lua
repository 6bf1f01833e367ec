local vault = require("puzzles.vault")

-- Some of the rocks have claws. Water carries thunder, so read it from dry land.
vault.register("rock_pool", {
    depths = { 4, 7 },
    hint = "Some of those rocks have claws. Water carries thunder.",
    map = [[
        #......#
        ...~c~..
        .?.~R~~.
        ...~c~..
        #......#
    ]],
    legend = {
        ["?"] = "scroll_thunder",
        ["c"] = vault.sleeping("crab"),
        ["R"] = { "reliquary", wares = { "kit", "kit", "kit" } },
    },
})

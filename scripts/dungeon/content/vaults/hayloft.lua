local dungeon = require("dungeon")

-- A newt asleep in dry grass, beside powder.
dungeon.register.vault("hayloft", {
    depths = { 4, 7 },
    map = [[
        .........
        .,,,,,,,.
        .,n,,,0..
        .,,,(,,,.
        .........
    ]],
    legend = {
        [","] = "grass",
        ["n"] = { "ember_newt", statuses = { asleep = { turns = 1000000 } } },
        ["0"] = "powder_keg",
        ["("] = "fire_flask",
    },
})

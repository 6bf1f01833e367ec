local dungeon = require("dungeon")

-- One spark would see to the guards.
dungeon.register.vault("magazine", {
    depths = { 2, 6 },
    map = [[
        .......
        .0.i.0.
        ...(...
        .0.i.0.
        .......
    ]],
    legend = {
        ["0"] = "powder_keg",
        ["i"] = { "imp", statuses = { asleep = { turns = 1000000 } } },
        ["("] = "cherry_bomb",
    },
})

local dungeon = require("dungeon")

-- Four gambles.
dungeon.register.vault("family_tomb", {
    depths = { 7, 9 },
    map = [[
        .......
        .8...8.
        ...$...
        .8...8.
        .......
    ]],
    legend = { ["8"] = "coffin", ["$"] = { "gold", amount = 40 } },
})

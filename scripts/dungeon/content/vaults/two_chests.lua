local dungeon = require("dungeon")

-- Only one of them is a chest.
dungeon.register.vault("two_chests", {
    depths = { 2, 9 },
    map = [[
        .......
        .C...M.
        .......
    ]],
    legend = { ["C"] = "chest", ["M"] = "false_chest" },
})

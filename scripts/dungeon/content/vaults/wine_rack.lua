local dungeon = require("dungeon")

-- One bottle is left.
dungeon.register.vault("wine_rack", {
    depths = { 1, 3 },
    map = [[
        .......
        .b.b.b.
        .......
        .b.!.b.
        .......
    ]],
    legend = { ["b"] = "barrel", ["!"] = "giants_brew" },
})

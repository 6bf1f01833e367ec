local dungeon = require("dungeon")

-- Good shoes, with water all round.
dungeon.register.vault("flooded_cellar", {
    depths = { 1, 5 },
    map = [[
        #.....#
        ..~~~..
        .~~[~~.
        ..~~~..
        #.....#
    ]],
    legend = { ["~"] = "puddle", ["["] = "fine_shoes" },
})

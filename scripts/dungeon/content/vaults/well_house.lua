local dungeon = require("dungeon")

-- A drink to come back for.
dungeon.register.vault("well_house", {
    depths = { 2, 10 },
    map = [[
        #...#
        .~.~.
        ..{..
        .~.~.
        #...#
    ]],
    legend = { ["~"] = "puddle", ["{"] = "fountain" },
})

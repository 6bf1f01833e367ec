local dungeon = require("dungeon")

-- Honey, for those who are quick.
dungeon.register.vault("apiary", {
    depths = { 3, 6 },
    map = [[
        #.....#
        ..,,,..
        ..,Q,..
        ..,,,..
        #.....#
    ]],
    legend = { [","] = "grass", ["Q"] = "beehive" },
})

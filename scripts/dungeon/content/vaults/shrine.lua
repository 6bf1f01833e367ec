local dungeon = require("dungeon")

dungeon.register.vault("shrine", {
    depths = { 2, 10 },
    map = [[
        #.....#
        ..&.&..
        ...!...
        ..&.&..
        #.....#
    ]],
    legend = { ["&"] = "statue", ["!"] = "tonic" },
})

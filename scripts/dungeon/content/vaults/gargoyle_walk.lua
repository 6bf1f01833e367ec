local dungeon = require("dungeon")

-- There is one way through that wakes neither.
dungeon.register.vault("gargoyle_walk", {
    depths = { 7, 10 },
    map = [[
        .........
        ..Y...Y..
        ....?....
        .........
    ]],
    legend = { ["Y"] = "gargoyle", ["?"] = "scroll_polish" },
})

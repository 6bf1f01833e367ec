local dungeon = require("dungeon")

-- The Librarian has not been here lately.
dungeon.register.vault("reading_room", {
    depths = { 2, 8 },
    map = [[
        .........
        .H.H.H.H.
        .........
        ..?...m..
        .........
    ]],
    legend = { ["H"] = "bookshelf", ["?"] = "scroll_lullaby", ["m"] = "scroll_map" },
})

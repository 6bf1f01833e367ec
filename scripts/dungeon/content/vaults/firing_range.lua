local dungeon = require("dungeon")

-- A long, straight run to the prize.
dungeon.register.vault("firing_range", {
    depths = { 7, 10 },
    map = [[
        ...........
        .A...?...A.
        ...........
    ]],
    legend = { ["A"] = "bone_archer", ["?"] = "scroll_thunder" },
})

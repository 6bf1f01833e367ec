local dungeon = require("dungeon")

-- Evensong, for ever.
dungeon.register.vault("chapel", {
    depths = { 8, 10 },
    map = [[
        #.....#
        ..&.&..
        ...V...
        ..h.h..
        ...[...
        #.....#
    ]],
    legend = {
        ["&"] = "statue",
        ["V"] = "candle_priest",
        ["h"] = { "shade", statuses = { asleep = { turns = 1000000 } } },
        ["["] = "plate_armour",
    },
})

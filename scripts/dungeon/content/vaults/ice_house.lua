local dungeon = require("dungeon")

-- Let them come to you.
dungeon.register.vault("ice_house", {
    depths = { 7, 10 },
    map = [[
        .......
        ._____.
        ._k!k_.
        ._____.
        .......
    ]],
    legend = {
        ["_"] = "ice",
        ["k"] = { "skeleton", statuses = { asleep = { turns = 1000000 } } },
        ["!"] = "elixir",
    },
})

local dungeon = require("dungeon")

-- The spikes are down, and so is the guard. Pull the lever as it comes.
dungeon.register.vault("trap_room", {
    depths = { 3, 7 },
    map = [[
        .........
        ..:::....
        ./:::.B$.
        ..:::....
        .........
    ]],
    legend = {
        [":"] = "spikes_down",
        ["/"] = "lever",
        ["B"] = { "boar", statuses = { asleep = { turns = 1000000 } } },
        ["$"] = { "gold", amount = 45 },
    },
})

local dungeon = require("dungeon")

-- The lever is the way in.
dungeon.register.vault("spike_ring", {
    depths = { 1, 6 },
    map = [[
        .........
        ..^^^....
        ..^!^../.
        ..^^^....
        .........
    ]],
    legend = { ["^"] = "spikes_up", ["!"] = "fizz", ["/"] = { "lever", guardsLoot = true } },
})

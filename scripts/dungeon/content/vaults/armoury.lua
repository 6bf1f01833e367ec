local dungeon = require("dungeon")

-- Take one thing, and he may not mind.
dungeon.register.vault("armoury", {
    depths = { 5, 9 },
    map = [[
        .......
        .).K.[.
        .......
        .&...&.
        .......
    ]],
    legend = { [")"] = "spear", ["["] = "iron_helm", ["K"] = "sentinel", ["&"] = "statue" },
})

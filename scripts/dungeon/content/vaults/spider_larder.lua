local dungeon = require("dungeon")

-- Her last guest left his coat.
dungeon.register.vault("spider_larder", {
    depths = { 4, 7 },
    map = [[
        .......
        .%.%.%.
        ..S[...
        .%.%.%.
        .......
    ]],
    legend = { ["%"] = "web", ["S"] = "spider", ["["] = "shadow_cloak" },
})

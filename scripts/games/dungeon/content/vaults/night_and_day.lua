local vault = require("puzzles.vault")

-- The glowstone is beside the wrong flower, and her lamp is no help with the right one.
vault.register("night_and_day", {
    depths = { 4, 9 },
    hint = "One flower wants dark and one wants light, both at once.",
    map = [[
        .........
        .Mq....R.
        .........
        .......S.
        ..&......
        .........
    ]],
    legend = {
        ["q"] = "glowstone",
        ["R"] = { "reliquary", wares = { "kit", "kit", "kit" } },
    },
})

local vault = require("puzzles.vault")

-- One mirror is right already. Worked from the lens end, the beam finds a keg and then a lodger.
vault.register("hall_of_mirrors", {
    depths = { 6, 10 },
    hint = "The sunbeam burns and thaws whatever it meets on the way to being right.",
    map = [[
        .........
        .L./.R...
        .D..../J.
        .........
        .0./../..
        .........
    ]],
    legend = {
        ["J"] = { "frozen_beast", frozen = "serpent" },
        ["R"] = { "reliquary", wares = { "weapon", "kit", "scroll_enchant" }, deeper = 2 },
    },
})

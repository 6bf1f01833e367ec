local vault = require("puzzles.vault")

-- The bats would rather that she read in a dim light, and the boards that she kept still.
vault.register("reading_room", {
    depths = { 2, 8 },
    hint = "SILENCE, says the notice. The bats have very good ears.",
    map = [[
        .........
        .H.B?B.H.
        ..."."...
        ..m...n..
        .........
    ]],
    legend = {
        ["?"] = { "prize_stand", ware = "scroll_polish" },
        ["H"] = "bookshelf",
        ["B"] = vault.sleeping("bat"),
        ["m"] = { "prize_stand", ware = "scroll_map" },
        ["n"] = { "prize_stand", ware = "scroll_lullaby" },
    },
})

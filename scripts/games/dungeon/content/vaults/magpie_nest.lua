local vault = require("puzzles.vault")

-- There is light enough to rob it by, with the lamp shuttered.
vault.register("magpie_nest", {
    depths = { 2, 6 },
    hint = "The magpie is asleep on its takings. The glowcap is light enough to steal by.",
    map = [[
        #...#
        .,$,.
        .[m!.
        .,g,.
        #...#
    ]],
    legend = {
        ["m"] = vault.sleeping("magpie"),
    },
})

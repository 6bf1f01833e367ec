local vault = require("puzzles.vault")

-- A newt asleep in dry grass, beside powder. Wet it first, or let it run.
vault.register("hayloft", {
    depths = { 4, 7 },
    hint = "A newt is asleep in the hay, next to the powder. It is smouldering a little.",
    map = [[
        .........
        ...,,,,,.
        .w.,n,,0.
        ...,,R,,.
        .........
    ]],
    legend = {
        ["n"] = vault.sleeping("ember_newt"),
        ["R"] = { "reliquary", wares = { "fire_flask", "kit", "supplies" } },
    },
})

-- The town. It is the run's one depth, and everything under the hill is a side level of it.
local dungeon = require("dungeon")

local register = dungeon.register

register.theme("village", {
    floors = { "turf", "turf", "turf", "turf_tufted", "turf_tufted", "turf_daisies" },
    wall = "hillside_wall",
    rock = "hillside",
    thinWallAcross = "orchard_edge_h",
    thinWallAlong = "orchard_edge_v",
    music = "fleecing_air",
})

register.thing("cottage", {
    name = "cottage",
    description = "Nobody is in. They are all somewhere else, not helping.",
    glyph = "^",
    obstacle = "solid",
})

register.thing("hurdle", {
    name = "hurdle",
    description = "It would stop any sheep that did not want to get past.",
    glyph = ":",
    obstacle = "solid",
})

register.thing("hole", {
    name = "hole in the hill",
    description = "There is wool caught on the edges.",
    glyph = "O",
    tags = { "side_entrance" },
    obstacle = "exit",
    flat = true,
})

register.place("village", { name = "Little Fleecing", layout = "village", depths = { 1, 1 } })

register.layout("village", {
    name = "Little Fleecing",
    theme = "village",
    map = [[
        #################
        ####1##D##2######
        #............####
        #.^.........:...#
        #..P...@.R..G.f.#
        #.^.........:...#
        ##...^......#####
        #################
    ]],
    legend = {
        ["1"] = { "hole", destination = "sheepwash" },
        ["2"] = { "hole", destination = "burrows" },
        ["^"] = "cottage",
        [":"] = "hurdle",
        D = "doorman",
        P = "aunt_purl",
        R = "reeve",
        G = "unlocked_gate",
        f = "trough",
    },
})

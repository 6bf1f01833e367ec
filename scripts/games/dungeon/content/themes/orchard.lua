local dungeon = require("dungeon")

local plain, other = "orchard_floor_1", "orchard_floor_2"

dungeon.register.theme("orchard", {
    floors = {
        plain,
        plain,
        plain,
        plain,
        plain,
        plain,
        plain,
        other,
        other,
        other,
        other,
        other,
        "orchard_floor_3",
        "orchard_floor_4",
        "orchard_floor_blossom",
        "orchard_floor_clover",
    },
    music = "orchard",
    wall = "orchard_wall",
    rock = "orchard_rock",
    thinWallAcross = "orchard_edge_h",
    thinWallAlong = "orchard_edge_v",
})

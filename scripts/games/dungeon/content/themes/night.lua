local dungeon = require("dungeon")

local plain, other = "night_floor_1", "night_floor_2"

dungeon.register.theme("night", {
    floors = {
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
        "night_floor_3",
        "night_floor_4",
        "night_floor_moon",
        "night_floor_stars",
        "night_floor_rose",
    },
    music = "night",
    wall = "night_wall",
    rock = "night_rock",
    thinWallAcross = "night_edge_h",
    thinWallAlong = "night_edge_v",
})

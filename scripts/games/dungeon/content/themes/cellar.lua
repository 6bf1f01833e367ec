local dungeon = require("dungeon")

local plain, other = "cellar_floor_1", "cellar_floor_2"

dungeon.register.theme("cellar", {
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
        "cellar_floor_3",
        "cellar_floor_4",
        "cellar_floor_tiled",
        "cellar_floor_boards",
        "cellar_floor_wine",
    },
    music = "cellar",
    wall = "cellar_wall",
    rock = "cellar_rock",
    thinWallAcross = "cellar_edge_h",
    thinWallAlong = "cellar_edge_v",
})

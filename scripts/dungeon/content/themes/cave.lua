local dungeon = require("dungeon")

local plain, other = "cave_floor_1", "cave_floor_2"

dungeon.register.theme("cave", {
    floors = {
        plain,
        plain,
        plain,
        plain,
        other,
        other,
        other,
        other,
        "cave_floor_3",
        "cave_floor_4",
    },
    wall = "cave_wall",
    rock = "cave_rock",
    thinWallAcross = "cave_edge_h",
    thinWallAlong = "cave_edge_v",
})

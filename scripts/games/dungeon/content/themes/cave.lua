local dungeon = require("dungeon")

local plain, other = "cave_floor_1", "cave_floor_2"

dungeon.register.theme("cave", {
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
        "cave_floor_3",
        "cave_floor_4",
        "cave_floor_moss",
        "cave_floor_crystals",
        "cave_floor_fossil",
    },
    music = "cave",
    wall = "cave_wall",
    rock = "cave_rock",
    thinWallAcross = "cave_edge_h",
    thinWallAlong = "cave_edge_v",
})

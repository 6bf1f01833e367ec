local dungeon = require("dungeon")

local plain, other = "cistern_floor_1", "cistern_floor_2"

dungeon.register.theme("cistern", {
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
        "cistern_floor_3",
        "cistern_floor_4",
        "cistern_floor_drain",
        "cistern_floor_fish",
    },
    music = "cistern",
    wall = "cistern_wall",
    rock = "cistern_rock",
    thinWallAcross = "cistern_edge_h",
    thinWallAlong = "cistern_edge_v",
})

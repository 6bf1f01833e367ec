local dungeon = require("dungeon")

dungeon.register.theme("night", {
    floors = {
        "night_floor_1",
        "night_floor_1",
        "night_floor_2",
        "night_floor_1",
        "night_floor_3",
        "night_floor_4",
    },
    wall = "night_wall",
    rock = "night_rock",
    thinWallAcross = "night_edge_h",
    thinWallAlong = "night_edge_v",
})

local dungeon = require("dungeon")

local plain, other = "library_floor_1", "library_floor_2"

dungeon.register.theme("library", {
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
        "library_floor_ink",
    },
    music = "library",
    wall = "library_wall",
    rock = "library_rock",
    thinWallAcross = "library_edge_h",
    thinWallAlong = "library_edge_v",
})

local dungeon = require("dungeon")

local plain, other = "forge_floor_1", "forge_floor_2"

dungeon.register.theme("forge", {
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
        "forge_floor_3",
        "forge_floor_4",
        "forge_floor_embers",
        "forge_floor_cog",
    },
    music = "forge",
    wall = "forge_wall",
    rock = "forge_rock",
    thinWallAcross = "forge_edge_h",
    thinWallAlong = "forge_edge_v",
})

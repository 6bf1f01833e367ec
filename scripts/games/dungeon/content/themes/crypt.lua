local dungeon = require("dungeon")

local plain, other = "crypt_floor_1", "crypt_floor_2"

dungeon.register.theme("crypt", {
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
        "crypt_floor_3",
        "crypt_floor_4",
        "crypt_floor_brass",
        "crypt_floor_petals",
        "crypt_floor_mosaic",
    },
    music = "crypt",
    wall = "crypt_wall",
    rock = "crypt_rock",
    thinWallAcross = "crypt_edge_h",
    thinWallAlong = "crypt_edge_v",
})
